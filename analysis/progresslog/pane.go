package progresslog

import (
	"bytes"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

var stepNotCounted = rule{Check: &check.Check{
	Code:     "step-not-counted",
	Severity: plan.Warning,
	Summary:  "The timeline pane of progress-log counts a step differently from a reader.",
	Explanation: "It knows only `- [ ] text` and `- [x] text` under a plain `## ` heading, so a task can show as done " +
		"with work open. It also counts examples in code blocks and comments, which is only a hint.",
	Hint: "planls check --fix, or write the step as '- [ ] text' under a '## Task (YYYY-MM-DD)' heading",
}, Run: func(l *Log, r *check.Report) {
	l.reportHeadings(r)
	for text, at := l.outline.Text, 0; at < len(text); at = source.NextLine(text, at) {
		if line := source.LineAt(text, at); line.Start >= l.plan.Doc.Header.Span.End {
			l.reportLine(line, r)
		}
	}
}}

func (l *Log) reportHeadings(r *check.Report) {
	p, o, stray := l.plan, l.outline, l.stray
	for _, h := range o.Headings {
		if h.Level == 2 {
			if !paneSeesTask(o.In(h.Line)) && paneSeesTask("## "+o.In(h.Text)) && len(o.BoxesIn(h.Section)) > 0 {
				marked := strings.HasPrefix(strings.TrimSpace(o.In(h.Line)), "##") // an underline may have been meant as a rule
				r.Add(h.Text, "the timeline pane misses this task, since its line does not start with '## '").
					Fix(edit.Fix{Title: "Start the heading with '## '", Safe: marked, Edits: []edit.Edit{asTask(o, h)}})
			}
		} else if l.reportMisplacedTask(h, r) && len(stray) > 0 && h.Line.Start < stray[0].Line.Start {
			stray = nil // that heading is the cause
		}
	}
	if len(stray) > 0 {
		heading := "## Earlier work (" + p.ModTime.Format(time.DateOnly) + ")\n"
		r.Add(stray[0].Line, "the timeline pane drops %s above the first task", source.Count(len(stray), "step")).
			Fix(edit.Offer("Add a task heading", edit.Insert(source.LineAt(o.Text, stray[0].Line.Start).Start, heading)))
	}
	if len(l.Tasks) > 0 && l.Tasks[0].Heading.Start <= len(source.BOM) && source.LineAt(o.Text, 0).Start == l.Tasks[0].Heading.Start {
		if raw, _ := l.files.Bytes(p.Path); bytes.HasPrefix(raw, []byte(source.BOM)) {
			r.Add(l.Tasks[0].heading.Text, "the timeline pane misses this task, since a byte order mark stands before it").As(plan.Hint).
				Fix(edit.Offer("Add a title above it", edit.Insert(l.Tasks[0].Heading.Start, "# Progress\n\n")))
		}
	}
}

func asTask(o *outline.Outline, h outline.Heading) edit.Edit {
	return edit.Replace{Span: h.Line, Text: "## " + o.In(h.Text)}
}

// reportMisplacedTask reports a dated heading of another level that has steps of its own.
func (l *Log) reportMisplacedTask(h outline.Heading, r *check.Report) bool {
	o := l.outline
	h.Section.End = read.OwnBody(o, h).End
	if h.Level > 3 || !strings.HasSuffix(o.In(h.Text), ")") {
		return false
	}
	t := readTask(l.plan.Doc, h)
	if !t.date.drawn || len(t.Steps) == 0 && !t.hasGoalLine() {
		return false
	}
	finding := r.Add(h.Text, "a task needs a level-2 heading; the timeline pane gives these steps to the task above, or drops them").
		Fix(edit.Offer("Make it a level-2 heading", asTask(o, h)))
	// A group within a task may well have a date.
	if h.Level == 3 && !t.hasGoalLine() && l.At(h.Line.Start) != nil {
		finding.As(plan.Hint)
	}
	return true
}

func (l *Log) reportLine(line source.Span, r *check.Report) {
	o := l.outline
	written, boxes, prose := o.In(line), o.BoxesIn(line), o.LinesIn(line)
	switch counted := paneSeesStep(written); {
	case counted && len(prose) == 0 && len(boxes) == 0 && len(o.HeadingsIn(line)) == 0,
		paneSeesTask(written) && len(o.HeadingsIn(source.WholeLines(o.Text, line))) == 0:
		if l.At(line.Start) != nil || !counted {
			r.Add(line.Trim(o.Text), "this line in a code block or comment is no real work, but the timeline pane counts it").As(plan.Hint).
				Fix(edit.Offer("Remove the line", edit.RemoveLine(o.Text, line.Start)))
		}
	case counted, len(boxes) > 0 && boxes[0].Quoted:
	case len(boxes) > 0:
		reportStep(o, line, boxes[0], r)
	case len(prose) > 0 && !prose[0].Quoted:
		if box, ok := misspeltBox(o, prose[0].Span); ok {
			reportStep(o, line, box, r)
		}
	}
}

var looseBox = source.Pattern(`^(\[\s{0,3}([xX✓✔✅]?)\x{fe0f}?\s{0,3}\]) `)

// misspeltBox reads what no Markdown tool takes for a checkbox: "[ x]", "[✓]", or a box with no bullet.
func misspeltBox(o *outline.Outline, line source.Span) (outline.Box, bool) {
	match := looseBox().FindStringSubmatch(o.In(line))
	if match == nil {
		return outline.Box{}, false
	}
	box := outline.Box{Mark: 'x', Span: source.Span{Start: line.Start, End: line.Start + len(match[1])}}
	box.Text = source.Span{Start: box.Span.End, End: line.End}.Trim(o.Text)
	if match[2] == "" {
		box.Mark = ' '
	}
	return box, true
}

func reportStep(o *outline.Outline, line source.Span, box outline.Box, r *check.Report) {
	start := line.Trim(o.Text).Start
	at := source.Span{Start: start, End: box.Span.End}
	if strings.TrimSpace(asPaneSees(o.In(box.Text))) == "" {
		r.Add(at, "this step has no text, so the timeline pane leaves it out").As(plan.Hint).
			Fix(edit.Offer("Remove the empty step", edit.RemoveLine(o.Text, start)))
		return
	}
	bullet, _ := utf8.DecodeRuneInString(o.Text[start:])
	numbered := unicode.IsDigit(bullet)
	if bullet != '*' {
		bullet = '-'
	}
	respell := func(mark byte, safe bool) edit.Fix {
		prefix := string(bullet) + " [" + string(mark) + "]"
		return edit.Fix{Title: "Write it as '" + prefix + "'", Safe: safe, Edits: []edit.Edit{
			edit.Replace{Span: source.Span{Start: start, End: box.Text.Start}, Text: prefix + " "},
		}}
	}
	finding := r.Add(at, "the timeline pane leaves this step out; it counts only '- [ ] text' and '- [x] text'")
	if box.Ticked() || box.Mark == ' ' {
		finding.Fix(respell(box.Mark, !numbered)) // other text may refer to a step by its number
		return
	}
	finding.Fix(respell(' ', false), respell('x', false))
	if box.Mark != '/' {
		finding.As(plan.Hint) // a dropped step is meant to be left out
	}
}

// The timeline pane drops every control character from a line, tabs among them, and then matches
// what is left. The functions here match as it does.

func asPaneSees(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, line)
}

var (
	paneTask = source.Pattern(`^##\pZ+\PZ`)
	paneStep = source.Pattern(`^\pZ*[-*]\pZ+\[[ xX]\]\pZ+\PZ`)
)

func paneSeesTask(line string) bool { return paneTask().MatchString(asPaneSees(line)) }
func paneSeesStep(line string) bool { return paneStep().MatchString(asPaneSees(line)) }
