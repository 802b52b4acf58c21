package phased

import (
	"strings"
	"unicode"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
	"planls/analysis/wish"
)

// A mention is a phase's word and number within a line.
type mention struct {
	number string
	span   source.Span // from the word to the number
	line   source.Span
}

// namedAsCurrent lists the phases that the Current Phase section mentions.
func (t *Task) namedAsCurrent() (mentions []mention) {
	if t.CurrentPhase == nil {
		return nil
	}
	for _, line := range t.CurrentPhase.Lines {
		inWord := false
		for i, r := range t.outline.In(line.Span) {
			if unicode.IsLetter(r) && !inWord {
				if m, ok := mentionAt(t.outline, line.Start+i, line.Span); ok {
					mentions = append(mentions, m)
				}
			}
			inWord = unicode.IsLetter(r)
		}
	}
	return mentions
}

func mentionAt(o *outline.Outline, offset int, line source.Span) (mention, bool) {
	const longest = 40 // bytes; looking no further keeps a long line linear
	window := source.Span{Start: offset, End: min(offset+longest, line.End)}
	name, ok := plan.ReadPhaseName(o, window)
	if !ok || !isPhaseWord(name.Word) {
		return mention{}, false
	}
	head := o.Text[offset:name.Name.Start]
	end := max(strings.LastIndex(head, name.Number)+len(name.Number), strings.Index(head, name.Word)+len(name.Word))
	return mention{name.Number, source.Span{Start: offset, End: offset + end}, line}, true
}

// nameAsCurrent points the Current Phase section, if the plan has one, at a phase.
func (t *Task) nameAsCurrent(p *Phase) []wish.Wish {
	o, part, name := t.outline, t.CurrentPhase, p.word+" "+p.Number
	mentions := t.namedAsCurrent()
	switch {
	case part == nil:
		return nil
	case len(mentions) > 0:
		return []wish.Wish{t.repoint(mentions[0], p, name)}
	case len(part.placeholders) > 0:
		return []wish.Wish{wish.Replace{Span: part.placeholders[0].Span, Text: name}}
	case len(part.Lines) == 0:
		return []wish.Wish{wish.Insert(part.Line.End, "\n"+name)}
	case status.SaidAlone(o.In(part.Lines[0].Span)) != "":
		return []wish.Wish{wish.Replace{Span: part.Lines[0].Span, Text: name}}
	}
	return []wish.Wish{wish.Insert(part.Line.End, "\n"+name+"\n")}
}

// repoint turns a mention into one of another phase. The old phase's name and a status after it
// go with it, and whatever else the author wrote stays.
func (t *Task) repoint(m mention, p *Phase, name string) wish.Wish {
	rest := t.outline.Text[m.span.End:m.line.End]
	if old, err := t.Numbered(m.number); err == nil && old.Name != "" {
		if separator, after, found := strings.Cut(rest, old.Name); found && !strings.ContainsFunc(separator, unicode.IsLetter) {
			name, rest = name+separator+p.Name, after
		}
	}
	if status.SaidAlone(rest) != "" && balanced(rest) == rest {
		rest = ""
	}
	return wish.Replace{Span: source.Span{Start: m.span.Start, End: m.line.End}, Text: name + rest}
}
