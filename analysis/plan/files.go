package plan

import (
	"fmt"
	"time"
)

// A File is everything that reading a plan starts from.
type File struct {
	Place
	Name    string // the id, before any qualifying
	Text    string
	ModTime time.Time
	Size    int64
	Err     error // why there is no text
	Beside  Files
	Skim    bool // parts that say nothing of the status are listed, but not read
	// AddState gives a plan that has no frontmatter what the state file holds for it. It may be nil.
	AddState func(*Parsed)
}

// Files shows the other files that a plan's meaning depends on, open buffers over disk.
// The plan is read again whenever something it asked about changes.
type Files interface {
	// Text is a file's content, without a byte order mark.
	Text(path string) (text string, ok bool)
	// Bytes is a file as it is, or would be, on disk.
	Bytes(path string) (raw []byte, ok bool)
	// Exists reports whether there is a file or folder at the path.
	Exists(path string) bool
	// ModTime is when a file or folder last changed, or the zero time.
	ModTime(path string) time.Time
	// Names lists a folder's entries, sorted.
	Names(folder string) []string
}

// A SizeError is the limit, in bytes, that a file is past.
type SizeError int64

func (e SizeError) Error() string { return fmt.Sprintf("it is past the size limit of %d MiB", e>>20) }
