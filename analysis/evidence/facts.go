package evidence

import (
	"time"
)

// Facts are what a repository shows of one plan. The zero value shows nothing.
type Facts struct {
	Verdict
	Top string // the repository's top folder

	Created  time.Time // the plan's first commit; zero if it has none
	Modified time.Time // the last commit that changed its text; zero if it has changed since
	Saved    time.Time // the file's own time when this was worked out

	BuildsOn []string // the paths of earlier plans whose new names it uses
	BaseOf   []string // and of the later ones that use its names
}
