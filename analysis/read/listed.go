package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var (
	// A section with one of these in its heading may list the plan's parts.
	partsHeadings = strings.Fields(`parts phases plans subplans children milestones stages workstreams tracks slices order sequence
		breakdown roadmap index`)
	// So may any section of a plan with one of these in its name or title.
	indexWords = strings.Fields(`index master umbrella roadmap overview epic`)
	// Under these an index names plans that are not its own.
	otherHeadings = strings.Fields(`references reference links sources see background context files history previous prior earlier
		other superseded replaced supersedes dependencies depends prerequisites parent notes`)
)

// readParts finds the plans that an index lists as its parts: one to an item, a row or a phase's section.
func readParts(p *plan.Parsed) {
	o := p.Doc.Outline
	if len(o.Paths) < 2 {
		return
	}
	isIndex := hasAny(splitWords(p.Name+" "+p.Title), indexWords)
	ofSteps := plansOfSteps(o)
	for i, path := range o.Paths {
		if p.Refs[i].Role != plan.Mentioned || !ofSteps[path] && !isEntry(o, path) {
			continue
		}
		listsParts, barred := mayListParts(p.Doc, path, isIndex)
		first, _ := nextWord(o.In(path.Whole), 0)
		_, callsItAPart := naming.SeriesWord(first) // [Phase 1: storage](storage.md)
		callsItAPart = callsItAPart && path.Link && !strings.Contains(strings.ToLower(p.Name), first)
		if listsParts || (callsItAPart || ofSteps[path]) && !barred {
			p.Refs[i].Role = plan.Listed
		}
	}
}

// plansOfSteps finds the links in a checklist like "- [ ] Add the schema — [1.1](schema.md)", if
// most of its steps end in one of their own.
func plansOfSteps(o *outline.Outline) map[outline.Path]bool {
	const fewest = 3
	links, targets := map[outline.Path]bool{}, map[string]bool{}
	for _, box := range o.Boxes {
		if paths := o.PathsIn(box.Text); len(paths) > 0 && paths[0].Link {
			before, after := o.Text[box.Text.Start:paths[0].Whole.Start], o.Text[min(paths[0].Whole.End, box.Text.End):box.Text.End]
			setOff, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(before))
			if strings.ContainsRune("—–-→(", setOff) && len(splitWords(after)) == 0 {
				links[paths[0]], targets[paths[0].Target] = true, true
			}
		}
	}
	if len(targets) < fewest || 2*len(targets) <= len(o.Boxes) {
		return nil
	}
	return links
}

func mayListParts(doc *plan.Document, path outline.Path, isIndex bool) (listsParts, barred bool) {
	o := doc.Outline
	for _, h := range o.Around(path.Whole.Start) {
		switch words := wordsOf(strings.ReplaceAll(o.In(h.Text), "-", " ")); {
		case doc.IsTitle(h):
		case len(words) > 1 && isNumber(words[1]): // "Phase 2: files and notes"
		case hasAny(words, otherHeadings), hasAny(words, asideHeadings), hasAny(words, mentionWords):
			return false, true
		case hasAny(words, partsHeadings), holdsAny(o.In(h.Text), "子计划 阶段 フェーズ サブプラン"):
			return true, false
		}
	}
	return isIndex, false
}

// isEntry reports whether a path is what its item or row is about, unlike the one in "- Update a.md".
func isEntry(o *outline.Outline, path outline.Path) bool {
	const farthest = 400
	from := max(0, path.Whole.Start-farthest)
	start := from + strings.LastIndexAny(o.Text[from:path.Whole.Start], "\r\n") + 1
	before := o.Text[start:path.Whole.Start]
	if earlier := o.PathsIn(source.Span{Start: start, End: path.Whole.Start}); len(earlier) > 0 {
		return false
	}
	if bar := strings.LastIndexByte(before, '|'); bar >= 0 {
		return len(splitWords(before[bar:])) == 0 && !inRelatingColumn(o, path)
	}
	words := slices.DeleteFunc(splitWords(before), func(word string) bool { return word == "x" || isNumber(word) })
	lines := o.LinesIn(source.Span{Start: start, End: path.Whole.Start + 1})
	if len(words) == 0 {
		return len(lines) == 0 || lines[0].Item // or else it is in a heading
	}
	_, numbered := naming.SeriesWord(words[0])
	return numbered && !marksMention(words) || len(words) <= 2 && hasAny(words[len(words)-1:], []string{"see", "plan", "details"}) && !marksMention(words)
}

// inRelatingColumn reports whether a path stands under a head such as "Depends on" or "Related".
func inRelatingColumn(o *outline.Outline, path outline.Path) bool {
	tables := o.TablesIn(source.Span{End: path.Whole.Start})
	if len(tables) == 0 {
		return false
	}
	rows := tables[len(tables)-1].Rows
	row, _ := slices.BinarySearchFunc(rows, path.Whole.Start+1, func(row []source.Span, at int) int {
		if len(row) == 0 {
			return -1
		}
		return row[0].Start - at
	})
	column := slices.IndexFunc(rows[max(row-1, 0)], func(cell source.Span) bool { return cell.Contains(path.Whole.Start) })
	if column < 0 || column >= len(rows[0]) {
		return false
	}
	head := o.In(rows[0][column])
	return labelRole(head, false) != plan.Mentioned || marksMention(splitWords(head))
}
