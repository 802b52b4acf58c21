package phased

import (
	"slices"
	"strings"
	"unicode"

	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// earlierLabel opens the part of the Current Phase section that no longer speaks of the present.
const earlierLabel = "Previously:"

// A mention is a phase's word and number within a line.
type mention struct {
	number string
	span   source.Span // from the word to the number

	// These are read only in the Current Phase section.
	phase     *Phase        // nil unless one has this very number
	separator string        // what stands between the number and the phase's name, if that follows
	rest      source.Span   // what follows both, up to the next mention
	said      status.Status // of the phase, as in "Phase 1 is done"
}

// presentLines are those of the Current Phase section that speak of the present.
func (t *Task) presentLines() []outline.Line {
	if t.currentPhase == nil {
		return nil
	}
	lines := t.currentPhase.Lines
	if i := slices.IndexFunc(lines, func(line outline.Line) bool { return strings.HasPrefix(t.outline.In(line.Span), earlierLabel) }); i >= 0 {
		return lines[:i]
	}
	return lines
}

// readMentions lists the phases that the Current Phase section mentions, with what it says of each.
func (t *Task) readMentions() (mentions []mention) {
	for _, line := range t.presentLines() {
		inWord, first := false, len(mentions)
		for i, r := range t.outline.In(line.Span) {
			if unicode.IsLetter(r) && !inWord {
				if m, ok := mentionAt(t.outline, line.Start+i, line.Span); ok {
					if n := len(mentions); n > first {
						mentions[n-1].rest.End = max(mentions[n-1].rest.Start, m.span.Start)
					}
					mentions = append(mentions, m)
				}
			}
			inWord = unicode.IsLetter(r)
		}
	}
	numbered := map[string]*Phase{}
	for _, p := range slices.Backward(t.Phases) {
		numbered[strings.ToLower(p.Number)] = p
	}
	for i := range mentions {
		if m := &mentions[i]; numbered[strings.ToLower(m.number)] != nil {
			m.readRest(t.outline, numbered[strings.ToLower(m.number)])
		}
	}
	return mentions
}

func (m *mention) readRest(o *outline.Outline, p *Phase) {
	m.phase = p
	if separator, after, found := strings.Cut(o.In(m.rest), p.Name); found && p.Name != "" && !hasWords(separator) {
		m.separator, m.rest.Start = separator, m.rest.End-len(after)
	}
	clause := o.In(m.rest)
	if end := strings.IndexAny(clause, ",;.，；。"); end >= 0 {
		clause = clause[:end]
	}
	m.said = status.SaidAlone(strings.TrimPrefix(clause, " is "))
	if !hasWords(clause) {
		m.said = read.HeadingStatus(clause, "") // an emoji by itself
	}
}

func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// namedAsCurrent lists the mentions that stand for the work in hand: those said to be in
// progress, or else all that are not said to be complete.
func (t *Task) namedAsCurrent() []mention {
	running := slices.ContainsFunc(t.mentions, func(m mention) bool { return m.said == status.Partial })
	return slices.DeleteFunc(slices.Clone(t.mentions), func(m mention) bool {
		return m.said == status.Complete || running && m.said != status.Partial
	})
}

func mentionAt(o *outline.Outline, offset int, line source.Span) (mention, bool) {
	const longest = 40 // bytes; looking no further keeps a long line linear
	window := source.Span{Start: offset, End: min(offset+longest, line.End)}
	name, ok := read.PhaseIn(o, window)
	if !ok || !isPhaseWord(name.Word) {
		return mention{}, false
	}
	head := o.Text[offset:name.Name.Start]
	end := max(strings.LastIndex(head, name.Number)+len(name.Number), strings.Index(head, name.Word)+len(name.Word))
	end += offset
	return mention{number: name.Number, span: source.Span{Start: offset, End: end}, rest: source.Span{Start: end, End: line.End}}, true
}

// nameAsCurrent points the Current Phase section, if the plan has one, at a phase.
func (t *Task) nameAsCurrent(p *Phase) []edit.Edit {
	if len(t.mentions) == 1 && t.mentions[0].phase == p && (t.mentions[0].said == "" || t.mentions[0].said == status.Partial) {
		return nil
	}
	return t.writeCurrent(p, "")
}

// writeCurrent opens the Current Phase section with a phase and a note. A line that holds only
// a phase, its name and a status gives way. Anything more is the author's, and would be false of
// another phase, so it stays below as it was written.
func (t *Task) writeCurrent(p *Phase, note string) []edit.Edit {
	o, section, present, name := t.outline, t.currentPhase, t.presentLines(), p.word+" "+p.Number
	switch {
	case section == nil:
		return nil
	case len(present) == 0 && len(section.placeholders) > 0:
		return []edit.Edit{edit.Replace{Span: section.placeholders[0].Span, Text: name + note}}
	case len(section.Lines) == 0:
		return []edit.Edit{edit.Insert(section.Line.End, "\n"+name+note)}
	case len(present) == 0:
		return []edit.Edit{edit.Insert(source.LineAt(o.Text, section.Lines[0].Start).Start, name+note+"\n\n")}
	}
	first := present[0]
	if len(present) == 1 && t.isBare(first.Span) {
		if len(t.mentions) == 1 && t.mentions[0].separator != "" && p.hasPlainName() {
			name += strings.ReplaceAll(t.mentions[0].separator, "*", "") + p.Name
		}
		if strings.HasPrefix(o.In(first.Span), "**") {
			name = "**" + name + "**"
		}
		return []edit.Edit{edit.Replace{Span: first.Span, Text: name + note}}
	}
	label := earlierLabel + " "
	if first.Depth > 0 || first.Quoted {
		label = earlierLabel + "\n\n"
	}
	return []edit.Edit{edit.Insert(source.LineAt(o.Text, first.Start).Start, name+note+"\n\n"+label)}
}

// hasPlainName reports whether a phase has a name without a status in it, which would go out of
// date in a copy, or be counted twice.
func (p *Phase) hasPlainName() bool {
	return p.Name != "" && read.HeadingStatus(p.Name, p.Name) == "" && (p.line.Empty() || !p.Heading.Contains(p.line.Start))
}

// isBare reports whether the section's one line says nothing that the phases do not.
func (t *Task) isBare(line source.Span) bool {
	if len(t.mentions) == 0 {
		return status.SaidAlone(t.outline.In(line)) != ""
	}
	m := t.mentions[0]
	rest := t.outline.Text[m.rest.Start:line.End]
	return len(t.mentions) == 1 && !hasWords(t.outline.Text[line.Start:m.span.Start]) && (!hasWords(rest) || status.SaidAlone(rest) != "")
}
