package check

import (
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
)

// malformedTag gives one finding for all of a plan's bad tags.
var malformedTag = &Check{
	Code:     "malformed-tag",
	Severity: plan.Warning,
	Summary:  "A tag holds something other than lower-case letters, digits and `._/-`.",
	Explanation: "It cannot be given to `--tag`. The fix lower-cases and hyphenates it, and is safe when only the letter " +
		"case is wrong.",
	Hint: "planls set <id> --remove-tag <bad> --add-tag <fixed>",
	File: func(p *plan.Parsed, r *Report) {
		if p.Stored.Field(plan.KeyTags).Foreign {
			return
		}
		var bad, mended, lost []string
		at := plan.Location{Path: p.Path}
		onlyCase := true
		for _, tag := range p.Stored.Tags {
			if plan.ValidTag(tag.Name) {
				continue
			}
			if bad = append(bad, tag.Name); len(bad) == 1 {
				at.Start = tag.At.Start
			}
			at.End = tag.At.End
			if better := plan.MendTag(tag.Name); better != "" {
				mended = append(mended, better)
			} else {
				lost = append(lost, tag.Name)
			}
			onlyCase = onlyCase && plan.ValidTag(strings.ToLower(tag.Name))
		}
		if len(bad) == 0 {
			return
		}
		slices.Sort(bad)
		fix := edit.Offer("Change tags to "+Join(mended), p.Retag(mended, bad))
		fix.Safe = onlyCase
		if len(mended) == 0 {
			fix.Title = "Remove the malformed tags"
		} else if len(lost) > 0 {
			fix.Title += " and remove " + Join(lost)
		}
		r.AddAt(at, "malformed tags [%s]", Join(slices.Compact(bad))).Fix(fix)
	},
}

// unadoptedTag reports the one untagged plan in a tagged thread.
var unadoptedTag = &Check{
	Code:        "unadopted-tag",
	Severity:    plan.Information,
	Summary:     "The plan has no tags, though its parent and every tagged sibling share some.",
	Explanation: "A search by tag would miss this plan of the thread.",
	Hint:        "planls set <id> --add-tag <tag>",
	Corpus: func(n *lineage.Node, w World, r *Report) {
		if len(n.Stored.Tags) > 0 || n.NoHeader || !w.Settled() {
			return
		}
		if parent := n.Parent(); parent != nil && len(parent.ThreadTags()) > 0 {
			common := parent.ThreadTags()
			r.AddAt(n.TitleAt, "no tags, but its thread carries [%s]", Join(common)).
				See(parent.Stored.Field(plan.KeyTags).At, "the parent's tags").
				Fix(n.AdoptTags(common))
		}
	},
}
