package phased

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/source"
)

// conform is the fix that gives every phase the heading and the status line that the scripts
// read. No status changes, and none is made up.
func (t *Task) conform(title string) edit.Fix {
	fix := edit.Offer(title)
	for _, p := range t.Phases {
		if p.heading == nil {
			fix.Edits = append(fix.Edits, t.addHeading(p)...)
			continue
		}
		rewritten := !t.hasScriptHeading(p)
		if rewritten {
			fix.Edits = append(fix.Edits, t.rewriteHeading(p)...)
		}
		switch {
		case p.Stated == "" || t.hasScriptLine(p) || rewritten && p.Heading.Contains(p.line.Start) && !p.line.Empty():
		case p.line.Empty():
			fix.Edits = append(fix.Edits, t.addStatusLine(p, p.Stated))
		default:
			respelt, _ := t.respell(p, p.Stated)
			fix.Edits = append(fix.Edits, respelt)
		}
	}
	// Phases that were sections of their own must not end up inside the section above them.
	if _, gathered := t.outline.Named(phasesNames...); !gathered && t.Phases[0].heading != nil && t.Phases[0].heading.Level < phaseLevel {
		fix.Edits = slices.Insert(fix.Edits, 0, edit.Edit(edit.Insert(t.Phases[0].Heading.Start, "## "+phasesNames[0]+"\n\n")))
	}
	return fix
}

// scriptHeading keeps the phase's title as it is, if that opens with the right word.
func (t *Task) scriptHeading(p *Phase) string {
	if strings.HasPrefix(p.Title, t.language.phase) {
		return "### " + p.Title
	}
	heading := t.language.heading() + " " + p.Number
	if p.Name != "" {
		heading += ": " + p.Name
	}
	return heading
}

// rewriteHeading also moves the phase's subheadings down, so that they stay within it.
func (t *Task) rewriteHeading(p *Phase) []edit.Edit {
	const deepest = 6
	edits := []edit.Edit{edit.Replace{Span: p.Heading, Text: t.scriptHeading(p)}}
	for _, h := range t.outline.HeadingsIn(p.heading.Body()) {
		if levels := min(phaseLevel-p.heading.Level, deepest-h.Level); levels > 0 && t.outline.Text[h.Line.Start] == '#' {
			edits = append(edits, edit.Insert(h.Line.Start, strings.Repeat("#", levels)))
		}
	}
	return edits
}

// addHeading turns a list's item into a heading. A table stays, and the headings follow it.
func (t *Task) addHeading(p *Phase) []edit.Edit {
	o, text := t.outline, t.scriptHeading(p)
	if !p.cell.Empty() || p.Stated != "" {
		value := o.In(p.cell)
		if p.Stated != "" {
			note, _ := noteAfter(value)
			value = Token(p.Stated) + note
		}
		text += "\n- " + t.language.label + " " + value
	}
	i := sort.Search(len(o.Tables), func(i int) bool { return o.Tables[i].Span.End >= p.Heading.End })
	if i < len(o.Tables) && o.Tables[i].Span.Start < p.Heading.End {
		return []edit.Edit{edit.Insert(o.Tables[i].Span.End, "\n\n"+text)}
	}
	above := o.Text[max(0, p.Heading.Start-len("\r\n\r\n")):p.Heading.Start]
	afterBlankLine := strings.HasSuffix(strings.ReplaceAll(above, "\r", ""), "\n\n")
	if p != t.Phases[0] && !afterBlankLine {
		text = "\n" + text
	}
	edits := []edit.Edit{edit.Replace{Span: p.Heading, Text: text}}
	indent := 0 // of the first step, which every step loses
	for _, step := range p.Steps {
		line := source.LineAt(o.Text, step.Line.Start)
		own := line.Trim(o.Text).Start - line.Start
		indent = cmp.Or(indent, own)
		edits = append(edits, edit.Replace{Span: source.Span{Start: line.Start, End: line.Start + min(own, indent)}})
	}
	return edits
}
