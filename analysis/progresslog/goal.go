package progresslog

import (
	"strings"

	"planls/analysis/outline"
)

const doneMeans = "Done means"

// promise is the part of the goal that says what can be checked, or "".
func (t *Task) promise() string {
	for i := 0; i+len(doneMeans) <= len(t.Goal); i++ {
		if strings.EqualFold(t.Goal[i:i+len(doneMeans)], doneMeans) {
			return strings.TrimLeftFunc(t.Goal[i+len(doneMeans):], func(r rune) bool { return r != '`' && r != '<' && outline.IsDecoration(r) })
		}
	}
	return ""
}
