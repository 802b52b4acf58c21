package phased

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

var miscounted = rule{Check: &check.Check{
	Code:     "phase-miscounted",
	Severity: plan.Information,
	Summary:  "The planning-with-files scripts count other phases or statuses than a reader sees.",
	Explanation: "`check-complete.sh` counts only lines with `### Phase`, `**Status:** complete` or `[complete]`, even " +
		"in code, comments and prose, and takes the larger of the two forms of status, not their sum. `phase-status.sh` " +
		"finds only the first of two phases with one number. This is a warning if they would call an unfinished plan " +
		"complete. The fix rewrites the phases in the template's form, or respells stray text so that it reads the same.",
	Hint: "write each phase as '### Phase N: name' with its own number and one '**Status:**' line, and use those strings nowhere else",
}, Run: func(t *Task, r *check.Report) {
	m := t.deviations.miscount
	if m == nil {
		t.reportSharedNumber(r)
		return
	}
	if t.looksComplete() {
		r.Add(m.at, "the scripts report all phases complete, because %s; %s", m.why, t.bothCounts()).As(plan.Warning).Fix(m.fix)
	} else if finding := r.Add(m.at, "%s; %s", m.why, t.bothCounts()).Fix(m.fix); m.minor {
		finding.As(plan.Hint)
	}
}}

// reportSharedNumber reports the first phase that has the number of an earlier one.
func (t *Task) reportSharedNumber(r *check.Report) {
	var repeated *Phase
	first := map[string]*Phase{}
	for _, p := range t.all(t.hasScriptHeading) {
		if first[p.Number] == nil {
			first[p.Number] = p
		} else if repeated == nil {
			repeated = p
		}
	}
	if repeated == nil {
		return
	}
	finding := r.Add(repeated.Heading, "two phases have the number %s, so the status script only ever changes the first", repeated.Number).
		See(t.plan.Range(first[repeated.Number].Heading), "the first")
	if free, err := strconv.Atoi(repeated.Number); err == nil {
		for first[strconv.Itoa(free)] != nil {
			free++
		}
		start := repeated.Heading.Start + strings.Index(t.outline.In(repeated.Heading), repeated.Number)
		written := source.Span{Start: start, End: start + len(repeated.Number)}
		finding.Fix(edit.Offer(fmt.Sprintf("Number it %d", free), edit.Replace{Span: written, Text: strconv.Itoa(free)}))
	}
}

// A miscount is the chief reason why the two counts differ.
type miscount struct {
	at          source.Span
	why         string
	fix         edit.Fix
	rewritesAll bool // the fix also mends the status lines
	minor       bool // the Spanish template itself is written so
}

// bothCounts goes beyond the complete and the total only if those do not show the difference.
func (t *Task) bothCounts() string {
	agreeSoFar := t.surplus("") == 0 && t.surplus(status.Complete) == 0
	spell := func(tally status.Tally) string {
		switch {
		case tally.Total == 0:
			return "no phases"
		case tally.Complete > tally.Total:
			return fmt.Sprintf("%d complete statuses in %s", tally.Complete, source.Count(tally.Total, "phase"))
		}
		numbers := []string{fmt.Sprintf("%d/%d complete", tally.Complete, tally.Total)}
		for _, s := range [...]status.Status{status.Partial, status.NotStarted} {
			if agreeSoFar && t.surplus(s) != 0 {
				numbers = append(numbers, fmt.Sprintf("%d %s", countOf(tally, s), Token(s)))
			}
		}
		return check.Join(numbers)
	}
	return fmt.Sprintf("the scripts count %s where a reader sees %s", spell(t.Script), spell(t.Count))
}

// findMiscount is nil if the counts agree, or differ only through unreadable status lines.
func (t *Task) findMiscount() *miscount {
	if t.Script == t.Count || len(t.Phases) == 0 {
		return nil
	}
	strays := t.strays()
	if i := slices.IndexFunc(strays, func(s stray) bool { return s.status == status.Complete }); i >= 0 && t.looksComplete() {
		return t.blameStray(strays[i], strays)
	}
	if p := t.first(func(p *Phase) bool { return !t.hasScriptHeading(p) && !t.hasSpanishHeading(p) }); p != nil {
		return t.blameHeading(p)
	}
	if len(strays) > 0 {
		return t.blameStray(strays[0], strays)
	}
	p := t.first(func(p *Phase) bool {
		return p.Stated != "" && p.line.Empty() && t.surplus(p.Stated) < 0 && p.marker.Empty()
	})
	why := "%s has no status line"
	if p == nil && t.hits.hasLines() {
		p = t.first(func(p *Phase) bool { return t.hasScriptMarker(p) && !t.hasScriptLine(p) && t.surplus(p.Stated) < 0 })
		why = "%s has a marker in brackets while others have a status line, and the two forms are not added up"
	}
	if p == nil {
		return nil
	}
	return &miscount{at: p.at, why: fmt.Sprintf(why, p), fix: t.conform("Give each phase a status line")}
}

func (t *Task) blameHeading(p *Phase) *miscount {
	return &miscount{
		at: p.Heading, why: fmt.Sprintf("%s has no heading that starts '%s'", p, t.language.heading()),
		fix: t.conform("Rewrite the phases as the scripts read them"), rewritesAll: true, minor: t.hasSpanishHeading(p),
	}
}

func (t *Task) hasSpanishHeading(p *Phase) bool {
	return strings.HasPrefix(t.outline.In(p.Heading), "### Fase")
}

// A stray is a string that the script counts, and that is no phase's heading or status.
type stray struct {
	needle
	at source.Span
}

// strays lists those that inflate one of the script's numbers, in the order of the text.
func (t *Task) strays() (found []stray) {
	meant := map[int]bool{} // where the hits start that are headings and statuses
	for _, p := range t.Phases {
		if t.hasScriptHeading(p) {
			meant[p.Heading.Start+strings.Index(t.outline.In(p.Heading), t.language.heading())] = true
		}
		if !p.line.Empty() {
			meant[p.line.Start] = true
		}
		if t.hasScriptMarker(p) {
			meant[p.marker.Start] = true
		}
	}
	for n, spans := range t.hits {
		if t.surplus(n.status) <= 0 || t.hits.count(n.form, n.status) != countOf(t.Script, n.status) {
			continue
		}
		for _, at := range spans {
			if !meant[at.Start] {
				found = append(found, stray{n, at})
			}
		}
	}
	slices.SortFunc(found, func(a, b stray) int { return a.at.Start - b.at.Start })
	return found
}

func (t *Task) blameStray(blamed stray, all []stray) *miscount {
	where := "it is no phase's status"
	if blamed.form == asHeading {
		where = "it starts no phase"
	}
	why := "'" + t.outline.In(blamed.at) + "' is counted here, where " + where
	m := &miscount{at: blamed.at, why: why, fix: edit.Offer("Respell it so that it is not counted")}
	for _, s := range all {
		m.fix.Edits = append(m.fix.Edits, t.respellStray(s))
	}
	if len(all) > 1 {
		m.fix.Title = fmt.Sprintf("Respell it and %d more so that they are not counted", len(all)-1)
	}
	return m
}

// respellStray keeps a stray from being counted, as "(complete)" does for "[complete]".
func (t *Task) respellStray(s stray) edit.Edit {
	text := t.outline.In(s.at)
	switch s.form {
	case asHeading:
		word := source.Span{Start: s.at.End - len(t.language.phase), End: s.at.End}
		rest := t.outline.Text[word.End:]
		word.End += len(rest) - len(strings.TrimLeftFunc(rest, func(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }))
		return edit.Replace{Span: word, Text: "**" + t.outline.In(word) + "**"}
	case asLine:
		text = strings.NewReplacer(":**", "**:", "：**", "**：").Replace(text)
	case asMarker:
		text = "(" + Token(s.status) + ")"
	}
	return edit.Replace{Span: s.at, Text: text}
}
