package private

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"planls/corpus/disk"
)

// noteLifetime is how long a note lasts after it was last written.
const noteLifetime = 30 * 24 * time.Hour

// Notes is a folder of small things that one run leaves for the next. Losing one is never an
// error: at worst, a reminder is repeated or missed.
type Notes string

// A Note is the path of one of the [Notes].
type Note string

// About is the note of some kind on a subject, which may be any text.
func (notes Notes) About(kind, subject string) Note {
	sum := sha256.Sum256([]byte(subject))
	return Note(filepath.Join(string(notes), fmt.Sprintf("%s-%x", kind, sum[:12])))
}

// Sweep removes the notes that have outlived their use.
func (notes Notes) Sweep() {
	for _, entry := range disk.List(string(notes)) {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > noteLifetime {
			Note(filepath.Join(string(notes), entry.Name())).Remove()
		}
	}
}

// Read fills in a value, and reports whether the note was there.
func (n Note) Read(value any) bool {
	data, err := os.ReadFile(string(n))
	return err == nil && json.Unmarshal(data, value) == nil
}

// Exists reports whether the note is there.
func (n Note) Exists() bool { return disk.Exists(string(n)) }

// Write stores a value.
func (n Note) Write(value any) {
	if data, err := json.Marshal(value); err == nil {
		_ = Replace(string(n), data)
	}
}

// Claim creates the note empty. Of any number of processes that try, it reports true to one.
func (n Note) Claim() bool {
	if os.MkdirAll(filepath.Dir(string(n)), 0o700) != nil {
		return false
	}
	file, err := os.OpenFile(string(n), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	return err == nil && file.Close() == nil
}

// Remove deletes the note, if it is there.
func (n Note) Remove() { _ = os.Remove(string(n)) }
