package status

import (
	"slices"
	"strings"
)

// latest is the "done" of "Draft → Done". A value whose arrow leads to anything but a state, as in
// "Done → see the log", stays whole.
func latest(value string) string {
	steps := strings.Split(normalize(value), "→")
	earlier, last := steps[:len(steps)-1], steps[len(steps)-1]
	switch {
	case len(earlier) == 0, slices.ContainsFunc(earlier, func(step string) bool { return !isOneState(step) }), Said(last) == "" && !Halted(last):
		return value
	case Said(last) == NotStarted && Said(earlier[len(earlier)-1]) == Complete: // "Complete → v2 planned"
		return value
	case len(earlier) > 1 && !strings.ContainsAny(value, "0123456789"):
		return "" // with no date, "draft → in progress → done" is a template's list of choices
	}
	return last
}

// isOneState reports whether a text is like "In progress" or "Approved (2026-01-05)", and unlike
// "Phase 1 done", "Backend" and "Draft, next".
func isOneState(text string) bool {
	clauses := clausesOf(marksAsWords(text))
	if len(clauses) == 0 || strings.Count(text, "(") != strings.Count(text, ")") {
		return false
	}
	first := clauses[0]
	saysMore := func(c clause) bool { return c.foreign || c.all&^(number|aside) != 0 }
	isState := first.all.has(state|aside|waiting|ready|partly|paper) || Halted(text)
	return isState && !first.foreign && !first.all.has(part|parts) && !slices.ContainsFunc(clauses[1:], saysMore)
}
