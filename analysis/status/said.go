package status

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A status phrase is a subject, a state and hedges: "all tasks" are "complete", "phase 1" is
// "done", "implementation" is "not yet" "started". The first clause gives the verdict, and later
// ones can only take a claim back. A wrong "complete" does the most harm, so doubt gives no answer.

// Said reads a status from a value such as "✅ Complete (shipped)" or "Awaiting implementation".
func Said(value string) Status {
	clauses := clausesOf(marksAsWords(latest(value)))
	if len(clauses) == 0 || strings.HasPrefix(value, "[ ]") { // what would be so once the box is ticked
		return ""
	}
	first, rest := clauses[0], clauses[1:]
	said := first.status()
	if first.choice && len(rest) > 0 && rest[0].status() != "" && rest[0].status() != said {
		return "" // a template's list of choices
	}
	switch {
	case said == Complete:
		return completeDespite(first, rest)
	case first.isPreliminary():
		return cmp.Or(afterPreliminary(first, rest), Partial.unless(len(rest) == 0 || !isMixed(rest)))
	case said == "" && isMixed(clauses), said == NotStarted && slices.ContainsFunc(rest, clause.finishesAPart):
		return Partial
	}
	return said
}

// SaidAlone is like [Said] for a value that must hold nothing but the status of a whole.
func SaidAlone(value string) Status {
	terms, states := scan(value), 0
	for _, term := range terms {
		if term == 0 || term.has(link|paper|part) || term == number {
			return ""
		}
		if term.has(state | waiting | ready | partly) {
			states++
		}
	}
	return Said(value).unless(states == 0)
}

// Announces reports whether a heading says that all the work is over, as "Implementation complete"
// does. "Completed tasks" and "Work done" only head lists of what is.
func Announces(heading string) bool {
	clauses := clausesOf(heading)
	if len(clauses) == 0 || Said(heading) != Complete || strings.Contains(strings.ToLower(heading), "work") {
		return false
	}
	h := clauses[0].head
	terms := slices.DeleteFunc(scan(heading), func(term sense) bool { return term.has(stop) })
	return !terms[0].has(done) && (h.has(itself|work|project) || h.has(whole) && h.has(parts))
}

// OnlyCounts reports whether a value names parts that are done and none that is not, as "Phase 3
// complete" does. That is all of the work if there are three.
func OnlyCounts(value string) bool {
	clauses := clausesOf(value)
	isOpen := func(c clause) bool { return c.hedged || c.all.has(some|none|begun|ready) }
	return len(clauses) > 0 && clauses[0].all.has(done) && !slices.ContainsFunc(clauses, isOpen)
}

// Shown is like [Said] for the state of one item, where a tick is enough whatever words follow it.
func Shown(value string) Status {
	if strings.HasPrefix(value, "✅") && strings.ContainsFunc(value, unicode.IsLetter) {
		return cmp.Or(Said(value), Said("done"+value))
	}
	return Said(value)
}

// completeDespite is what remains of a claim to be complete once its hedges are heard.
func completeDespite(claim clause, rest []clause) Status {
	doubt := claim.hedged || claim.all.has(some|none) || claim.all.isOfAPart()
	for i, c := range rest {
		switch said := c.status(); {
		case said == NotStarted && c.head.has(work|built):
			wasOfTheDocument := claim.head&done == finished && !claim.head.has(work|parts)
			return NotStarted.unless(!wasOfTheDocument)
		case c.leavesAPart():
			return Partial
		case c.hedged, said == Superseded, i == 0 && c.narrows():
			doubt = true
		}
	}
	return Complete.unless(doubt)
}

// afterPreliminary finds the verdict in "Approved, not yet implemented" and its like.
func afterPreliminary(first clause, rest []clause) Status {
	for i, c := range rest {
		switch said := c.status(); {
		case said == Complete:
			// "Design approved, done" may still speak of the design.
			meansTheWork := c.head.has(work|parts) || c.head.has(built|shipped) && !c.head.has(finished)
			return completeDespite(c, rest[i+1:]).unless(!meansTheWork || first.hedged || i > 0)
		case said != "":
			return said
		}
	}
	return first.status()
}

// isMixed reports whether one piece is done and another is not, as in "Backend done, UI pending".
func isMixed(clauses []clause) bool {
	if first := clauses[0]; first.head.has(part) && first.head.has(number) && !first.head.has(state|waiting|ready|negated) {
		// "Phase 1 (schema) done"
		return slices.ContainsFunc(clauses, func(c clause) bool { return c.all.has(done|begun) && !c.all.has(negated|waiting|ready|paper) })
	}
	isDone := func(c clause) bool { return c.all.has(done) && !c.hedged && c.isAboutAPiece() }
	isOpen := func(c clause) bool { return c.hedged && !c.all.has(done|negated) && c.isAboutAPiece() }
	return slices.ContainsFunc(clauses, isDone) && slices.ContainsFunc(clauses, isOpen)
}
