package setup

import (
	"crypto/sha256"

	udiff "github.com/aymanbagabas/go-udiff"
)

// An undo takes a setup back to the byte while the file is as it was left. The file alone cannot
// tell whether its "hooks": {} was there before. An undo holds no copy of the settings, which may have secrets.
type undo struct {
	Created bool // the setup made the file
	Left    [sha256.Size]byte
	Edits   []udiff.Edit
}

func undoOf(before, after string, created bool) undo {
	return undo{created, sha256.Sum256([]byte(after)), udiff.Strings(after, before)}
}

// apply returns the settings as they were, if it can.
func (u undo) apply(settings string) (string, bool) {
	before, err := udiff.Apply(settings, u.Edits)
	return before, err == nil && u.Left == sha256.Sum256([]byte(settings))
}
