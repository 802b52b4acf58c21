package evidence

import (
	"fmt"
	"strings"
	"time"

	"planls/analysis/source"
)

// Sentence gives the grounds of a verdict, such as "14 of 15 new names landed in 3 commits, 12 to
// 14 March". Days are in now's zone, and have their year if it is another.
func (v Verdict) Sentence(now time.Time) string {
	var parts []string
	all := len(v.Found) + len(v.Uncommitted) + len(v.Missing)
	commits := source.Count(len(v.Commits), "commit")
	switch {
	case v.Kind == None:
		return ""
	case len(v.Commits) > 0 && len(v.Found) > 0:
		parts = append(parts, fmt.Sprintf("%d of %s landed in %s, %s", len(v.Found), source.Count(all, "new name"), commits, v.days(now)))
		if others := v.otherGrounds(); others != "" && v.Kind == Built && len(v.Found) < max(len(v.Missing), enough/nameWeight) {
			parts = append(parts, "the log also matches "+others) // the names alone would not explain it
		}
	case len(v.Commits) == 1:
		parts = append(parts, fmt.Sprintf("1 commit matches %s, %s", v.otherGrounds(), v.days(now)))
	case len(v.Commits) > 0:
		parts = append(parts, fmt.Sprintf("%s match %s, %s", commits, v.otherGrounds(), v.days(now)))
	case len(v.Missing) == all:
		parts = append(parts, source.Count(all, "new name")+" never landed")
	case v.Kind == NotBuilt:
		parts = append(parts, fmt.Sprintf("%d of %s never landed", len(v.Missing), source.Count(all, "new name")))
	}
	if len(v.Uncommitted) > 0 {
		parts = append(parts, source.Count(len(v.Uncommitted), "new name")+" not yet committed")
	}
	if v.Stalled {
		parts = append(parts, "one phase left no trace")
	}
	return strings.Join(parts, "; ")
}

// otherGrounds lists what matched besides the names, such as "its title and 3 of its files".
func (v Verdict) otherGrounds() string {
	var grounds []string
	if v.Echoed {
		grounds = append(grounds, "its title")
	}
	if v.Prescribed > 0 {
		grounds = append(grounds, fmt.Sprintf("%d of its commit messages", v.Prescribed))
	}
	if v.Edited > 0 {
		grounds = append(grounds, fmt.Sprintf("%d of its files", v.Edited))
	}
	return strings.Replace(strings.Join(grounds, " and "), " and ", ", ", max(0, len(grounds)-2))
}

// days writes the period without saying a month or a year twice.
func (v Verdict) days(now time.Time) string {
	first, last := v.Period()
	first, last = first.In(now.Location()), last.In(now.Location())
	end := last.Format("2 January")
	if last.Year() != now.Year() || first.Year() != now.Year() {
		end = last.Format("2 January 2006")
	}
	switch {
	case first.Year() != last.Year():
		return first.Format("2 January 2006") + " to " + end
	case first.Month() != last.Month():
		return first.Format("2 January") + " to " + end
	case first.Day() != last.Day():
		return first.Format("2") + " to " + end
	}
	return end
}
