package convention

import (
	"time"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// A Setter is a reading whose plans have their own word for a status or an intent, such as a suffix.
type Setter interface {
	// Set returns the fewest edits that bring that word in line, which may be none. An [edit.Replace]
	// may name a file that several plans share. Whatever the plan does not say by itself afterwards is
	// stored for it.
	Set(to Setting, beside plan.Files) ([]edit.Edit, error)
}

// A Leaver is a reading whose tool keeps a note of the plan elsewhere, such as that it is the one in play.
type Leaver interface {
	// Leave returns the edits that go with moving the plan into an archive.
	Leave(beside plan.Files) []edit.Edit
}

// A Setting is what a user asks a plan to be. Either part may be empty.
type Setting struct {
	Status status.Status
	Intent status.Intent
	Now    time.Time
}
