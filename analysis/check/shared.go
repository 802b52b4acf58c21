package check

import (
	"strings"

	"planls/analysis/calendar"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// More than one convention reports the checks in this file.

// PlaceholderLeft reports template text that was never filled in.
var PlaceholderLeft = &Check{
	Code:        "placeholder-left",
	Severity:    plan.Information,
	Summary:     "Text from a template or a script was never filled in.",
	Explanation: "An agent or a reader takes it for a real goal, next step, reason or result.",
	Hint:        "replace the placeholder with the real text",
}

// ProgressFileCollision reports a progress.md that two conventions write to.
var ProgressFileCollision = &Check{
	Code:        "progress-file-collision",
	Severity:    plan.Warning,
	Summary:     "One `progress.md` serves both planning-with-files and progress-log.",
	Explanation: "Each tool shows the other's entries to the agent as its own.",
	Hint:        "move task_plan.md and its other files into .planning/<id>/",
}

// dependsOnInvalid reports a dependency that can never be met.
var dependsOnInvalid = &Check{
	Code:        "depends-on-invalid",
	Severity:    plan.Warning,
	Summary:     "A phase or task depends on one that does not exist, or on itself through others.",
	Explanation: "The work can never start as written. The fix removes the dependency.",
	Hint:        "correct the dependency",
}

// A Dependency says that one numbered phase or task waits for another.
type Dependency struct {
	From, On string      // numbers as written
	At       source.Span // where On is named
	Removal  edit.Edit   // takes the dependency out
}

// Dependencies reports those on a missing number and those that close a loop. The noun is
// "Phase" or "Task".
func Dependencies(r *Report, noun string, numbers []string, dependencies []Dependency) {
	position, waitsFor := map[string]int{}, map[string][]int{}
	for i, number := range numbers {
		position[number] = i
	}
	report := func(d Dependency, format string) {
		r.For(dependsOnInvalid).Add(d.At, format, noun, d.From, d.On).
			Fix(edit.Offer("Remove the dependency on "+noun+" "+d.On, d.Removal))
	}
	for i, d := range dependencies {
		if _, exists := position[d.On]; exists {
			waitsFor[d.From] = append(waitsFor[d.From], i)
		} else {
			report(d, "%[1]s %[2]s depends on %[1]s %[3]s, which does not exist")
		}
	}
	onPath := map[string]bool{} // holds every number visited; true while it is being walked
	blamed := map[int]bool{}
	// Every loop has a dependency that does not point backwards, and that is the likely mistake.
	// The suspect is the last such on the path.
	var walk func(number string, suspect int)
	walk = func(number string, suspect int) {
		onPath[number] = true
		for _, i := range waitsFor[number] {
			on, latest := dependencies[i].On, suspect
			if position[on] >= position[number] {
				latest = i
			}
			if walking, visited := onPath[on]; !visited {
				walk(on, latest)
			} else if walking && !blamed[latest] {
				blamed[latest] = true
				report(dependencies[latest], "%[1]s %[2]s depends on %[1]s %[3]s, which closes a loop")
			}
		}
		onPath[number] = false
	}
	for _, number := range numbers {
		if _, visited := onPath[number]; !visited {
			walk(number, 0)
		}
	}
}

// ListRemoval takes an item out of a list, with one separator. The only item gives way to a word for none.
func ListRemoval(items []source.Span, i int, none string) edit.Edit {
	switch {
	case len(items) == 1:
		return edit.Replace{Span: items[0], Text: none}
	case i == len(items)-1:
		return edit.Replace{Span: source.Span{Start: items[i-1].End, End: items[i].End}}
	}
	return edit.Replace{Span: source.Span{Start: items[i].Start, End: items[i+1].Start}}
}

// UnclearDay reports a date that means several days or none. It offers each reading, or else the guess.
func UnclearDay(r *Report, at source.Span, written, guess string, fix func(day string) edit.Fix) {
	days := calendar.DaysMeant(written)
	if len(days) == 0 {
		r.Add(at, "'%s' is not a real day in the form YYYY-MM-DD", written).Fix(fix(guess))
		return
	}
	finding := r.Add(at, "'%s' is ambiguous: it may mean %s", written, strings.Join(days, " or "))
	for _, day := range days {
		finding.Fix(fix(day))
	}
}
