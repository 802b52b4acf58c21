package evidence

import (
	"slices"
	"strings"
)

var revertWords = []string{"revert", "Revert", "roll back", "Roll back", "rollback", "Rollback", "back out", "Back out"}

// isRevert reports whether a commit says that it takes another back. One that reverts a revert does not.
func (c *Commit) isRevert() bool {
	return slices.ContainsFunc(revertWords, func(word string) bool { return strings.Contains(c.Subject, word) }) &&
		strings.Count(c.Subject, `Revert "`) != 2
}

// wasReverted reports whether half of the plan's work was taken back. Code that is removed in any other way was still built.
func (t *tally) wasReverted() bool {
	balance := 0
	for n, points := range t.credit {
		if t.takenBack(n) {
			points = -points
		}
		balance += points
	}
	return len(t.credit) > 0 && balance <= 0
}

// takenBack reports whether a revert deleted a file that a commit brought for the plan, or is the last to quote its subject.
func (t *tally) takenBack(commit int) bool {
	if t.anyFile(func(f namedFile) bool {
		last := f.Changes[len(f.Changes)-1]
		return int(f.Changes[0].Commit) == commit && last.Action == Removed && last.Other == "" && t.Commits[last.Commit].isRevert()
	}) {
		return true
	}
	subject := t.Commits[commit].Subject
	quoted := `"` + subject + `"`
	for n := len(t.Commits) - 1; n > commit; n-- {
		if later := &t.Commits[n]; later.Subject == subject || strings.Contains(later.Subject, quoted) {
			return later.isRevert()
		}
	}
	return false
}
