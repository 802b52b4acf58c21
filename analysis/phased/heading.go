package phased

import (
	"slices"
	"strconv"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// phaseLevel is that of the headings which the scripts count.
const phaseLevel = 3

// readPhases is the reader's count. Headings come first, and those without a status take the one
// that an overview gives them. With no headings, the overview is all there is.
func readPhases(doc *plan.Document) []*Phase {
	overview := readOverview(doc)
	phases := headedPhases(doc, calledPhase)
	if len(phases) == 0 && len(overview) == 0 {
		// "Step 1" and its like are phases only if they are kept like phases.
		phases = headedPhases(doc, read.PhaseOf)
		if !slices.ContainsFunc(phases, func(p *Phase) bool { return p.Stated != "" }) {
			return sectionPhases(doc)
		}
	}
	if len(phases) == 0 {
		return overview
	}
	listed := make(map[string]*Phase, len(overview))
	for _, entry := range overview {
		listed[entry.Number] = entry
	}
	for _, p := range phases {
		if entry := listed[p.Number]; entry != nil {
			p.box, p.cell = entry.box, entry.cell
			if p.line.Empty() && p.marker.Empty() && entry.Stated != "" {
				p.Stated, p.at = entry.Stated, entry.at
			}
		}
	}
	return phases
}

// calledPhase reads "Phase 2". Without a number, as in "Phase Two", it takes a status line to
// tell a phase from a heading such as "Phase notes".
func calledPhase(o *outline.Outline, h outline.Heading) (read.PhaseHeading, bool) {
	if name, numbered := read.PhaseOf(o, h); numbered {
		return name, isPhaseWord(name.Word)
	}
	rest, called := strings.CutPrefix(o.In(h.Text), english.phase)
	words := strings.TrimLeft(rest, " :")
	if !called || words == rest || h.Level != phaseLevel || !hasOwnStatusLine(o, h) {
		return read.PhaseHeading{}, false
	}
	end := strings.IndexAny(words+" ", " :")
	name := source.Span{Start: h.Text.End - len(strings.TrimLeft(words[end:], " :—–-")), End: h.Text.End}
	return read.PhaseHeading{Word: english.phase, Number: words[:end], Name: name}, end > 0
}

func hasOwnStatusLine(o *outline.Outline, h outline.Heading) bool {
	_, found := read.FindStatusLine(o, read.OwnBody(o, h))
	return found
}

// sectionPhases takes whatever headings a Phases section has, if any of them has a status line.
func sectionPhases(doc *plan.Document) (phases []*Phase) {
	o := doc.Outline
	section, ok := o.Named(phasesNames...)
	if !ok {
		return nil
	}
	inner := o.HeadingsIn(section.Body())
	if !slices.ContainsFunc(inner, func(h outline.Heading) bool { return hasOwnStatusLine(o, h) }) {
		return nil
	}
	for i, h := range inner {
		if h.Level <= inner[0].Level {
			name, numbered := bareNumber(o, h.Text)
			if !numbered {
				name = byPosition(phases, h.Text)
			}
			phases = append(phases, readHeadedPhase(doc, &inner[i], name))
		}
	}
	return phases
}

// bareNumber reads "2. name" or "2" in a place that holds only phases.
func bareNumber(o *outline.Outline, title source.Span) (read.PhaseHeading, bool) {
	first, rest, _ := strings.Cut(o.In(title), " ")
	number, name := strings.Trim(first, "*.:)"), source.Span{Start: title.End - len(strings.TrimLeft(rest, " —–-")), End: title.End}
	return read.PhaseHeading{Word: english.phase, Number: number, Name: name}, isDigits(number)
}

// byPosition numbers a phase that has no number of its own.
func byPosition(earlier []*Phase, title source.Span) read.PhaseHeading {
	return read.PhaseHeading{Word: english.phase, Number: strconv.Itoa(len(earlier) + 1), Name: title}
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// headedPhases takes the level-3 phases and any outer ones that hold none of them. With none at
// level 3, it takes the outermost.
func headedPhases(doc *plan.Document, readName func(*outline.Outline, outline.Heading) (read.PhaseHeading, bool)) []*Phase {
	o := doc.Outline
	isUsual := func(h outline.Heading) bool {
		_, isPhase := readName(o, h)
		return isPhase && h.Level == phaseLevel
	}
	hasUsual := slices.ContainsFunc(o.Headings, isUsual)

	var phases []*Phase
	end := 0
	for i, h := range o.Headings {
		switch name, isPhase := readName(o, h); {
		case h.Line.Start < end || !isPhase:
		case hasUsual && (h.Level > phaseLevel || slices.ContainsFunc(o.HeadingsIn(h.Body()), isUsual)):
		case doc.Heading == &o.Headings[i] && h.Section.End == len(o.Text): // it names the whole plan
		default:
			phases, end = append(phases, readHeadedPhase(doc, &o.Headings[i], name)), h.Section.End
		}
	}
	return withoutRepeats(phases)
}

func readHeadedPhase(doc *plan.Document, h *outline.Heading, name read.PhaseHeading) *Phase {
	o := doc.Outline
	p := newPhase(o, name, h.Text, h.Line, h.Section)
	p.heading, p.Steps = h, read.StepsIn(doc, h.Section)
	p.Stated = read.HeadingStatus(p.Title, o.In(name.Name))
	for _, s := range Statuses {
		if strings.HasSuffix(p.Title, " `"+Token(s)+"`") {
			p.Stated = s
		}
	}
	if at, s := firstMarker(o, h.Text); s != "" {
		p.marker, p.at, p.Stated = at, at, s
		p.Name = strings.TrimSpace(strings.Replace(p.Name, o.In(at), "", 1))
	}
	// Several lines that all lie under subheadings speak for those, not for the phase.
	lines := statusLines(o, *h)
	if len(lines) == 1 || len(lines) > 1 && lines[0].line.Start < read.OwnBody(o, *h).End {
		p.line, p.value = lines[0].line, lines[0].value
		p.Stated, p.at = readStatus(o.In(p.value)), p.line
		if at, s := firstMarker(o, p.value); p.marker.Empty() && s == p.Stated {
			p.marker = at
		}
	}
	return p
}

// firstMarker finds a status in brackets. One in inline code counts only if it ends the text.
func firstMarker(o *outline.Outline, within source.Span) (at source.Span, found status.Status) {
	text := o.In(within)
	for _, s := range Statuses {
		before, after, ok := strings.Cut(text, marker(s))
		if start := within.Start + len(before); ok && (!inCode(before) || after == "`") && (found == "" || start < at.Start) {
			at, found = source.Span{Start: start, End: within.End - len(after)}, s
		}
	}
	return at, found
}

func newPhase(o *outline.Outline, name read.PhaseHeading, title, firstLine, whole source.Span) *Phase {
	return &Phase{
		Section: plan.Section{Title: o.In(title), Named: true, Heading: firstLine, Span: whole},
		Number:  name.Number, Name: balanced(o.In(name.Name)), word: name.Word, at: firstLine,
	}
}

// withoutRepeats drops headings such as "Phase 2 notes", which only come back to a phase.
func withoutRepeats(phases []*Phase) []*Phase {
	taken := map[string]bool{}
	for _, p := range phases {
		taken[p.Number] = taken[p.Number] || p.hasStatus()
	}
	return slices.DeleteFunc(phases, func(p *Phase) bool {
		repeats := taken[p.Number] && !p.hasStatus()
		taken[p.Number] = true
		return repeats
	})
}
