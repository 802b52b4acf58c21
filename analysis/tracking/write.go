package tracking

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"planls/analysis/convention"
	"planls/analysis/source"
	"planls/analysis/status"
)

const (
	openBox      = "[ ] "
	tickedBox    = "[x] "
	noneRecorded = "None recorded"
)

func bold(label string) string { return "**" + label + ":**" }

// title is the text of a block's heading. Only a partial block has its day there.
func (s *state) title(day string) string {
	if s == partial {
		return s.emoji + " " + s.heading + " (" + day + ")"
	}
	return s.emoji + " " + s.heading
}

// oneLine keeps a value from starting a heading or a field of its own.
func oneLine(value string) string { return strings.Join(strings.Fields(source.Printable(value)), " ") }

// listOf writes items as a list to follow a label. With none, it lists the stand-in, if there is one.
func listOf(box string, items []string, standIn string) string {
	var list strings.Builder
	for _, item := range items {
		if item = oneLine(item); item != "" {
			if strings.ContainsAny(item[:1], "#<>") || strings.HasPrefix(item, "```") || strings.HasPrefix(item, "~~~") {
				item = `\` + item
			}
			list.WriteString("\n- " + box + item)
		}
	}
	if list.Len() == 0 && standIn != "" {
		return "\n- " + box + standIn
	}
	return list.String()
}

// writeBlock lays a block out as the original script does, and records all that it is given.
func (rec *record) writeBlock(s *state, m convention.Marking) string {
	var paragraphs []string
	add := func(p part, value string) {
		if value != "" {
			paragraphs = append(paragraphs, bold(s.label(p))+value)
		}
	}
	day := m.Now.Format(time.DateOnly)
	if s != partial {
		add(date, " "+day)
	}
	if by := oneLine(m.By); by != "" {
		add(author, " "+by)
	}
	add(commits, listOf("", m.Commits, ""))
	if len(paragraphs) > 0 {
		paragraphs = []string{strings.Join(paragraphs, "\n")}
	}
	standIn := func(p part, placeholder string) string {
		if !slices.Contains(s.required, p) {
			return ""
		} else if m.Placeholders {
			return placeholder
		}
		return noneRecorded
	}
	if s == partial {
		finished, left := rec.divideWork(m.Finished)
		if len(finished) == 0 { // or the plan would count as not started
			finished, m.Results = []string{m.Results}, ""
		}
		add(completed, listOf(tickedBox, finished, ""))
		unlisted := "Work that the plan does not list" // with no open box it would count as complete
		if m.Placeholders {
			unlisted = noRemaining
		}
		add(remaining, listOf(openBox, left, unlisted))
	}
	add(results, listOf("", []string{m.Results}, standIn(results, noResults)))
	if why := cmp.Or(oneLine(m.Reason), standIn(reason, noReason)); why != "" {
		add(reason, reasonValue(s, why))
	}
	add(needs, listOf("", m.Needs, standIn(needs, noneRecorded)))
	add(replacements, listOf("", m.Replacements, standIn(replacements, noneRecorded)))
	if s == done {
		add(outcome, " The plan's objectives were met.")
	}
	return "---\n\n## " + s.title(day) + "\n\n" + strings.Join(paragraphs, "\n\n")
}

// reasonValue puts the reason below its label, unless Markdown or a label could be made of it there.
func reasonValue(s *state, why string) string {
	first, _ := utf8.DecodeRuneInString(why)
	label, _, _ := strings.Cut(why, ":")
	if s == partial || why == noneRecorded || !unicode.IsLetter(first) || partNamed(label) != "" {
		return " " + why
	}
	return "\n" + why
}

// divideWork lists the plan's tasks, or else its steps, as finished and left. The numbered tasks
// count as finished whatever the plan says of them.
func (rec *record) divideWork(numbers []string) (finished, left []string) {
	add := func(text string, isFinished bool) {
		if isFinished {
			finished = append(finished, text)
		} else {
			left = append(left, text)
		}
	}
	tasks := rec.tasks()
	for _, task := range tasks {
		add(task.Title, task.Status() == status.Complete || slices.Contains(numbers, rec.numberOf(task)))
	}
	if len(tasks) > 0 {
		return finished, left
	}
	for _, step := range rec.currentSteps() {
		if !step.Dropped {
			add(step.Text, step.Status == status.Complete)
		}
	}
	return finished, left
}
