package transcripts

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A format is one agent's way of writing transcripts.
type format uint8

const (
	claude         format = iota
	claudeSubagent        // adds to history, but is no session of its own
	cursor
	antigravity
)

// A transcript is all that is remembered of one file. The fields here and in the types they use
// are exported for encoding/gob; after changing them or their meaning, raise [cacheVersion].
type transcript struct {
	Path   string
	Format format

	Stamp       stamp  // of the file when it was last read to the end; zero after a partial read
	Offset      int64  // where the first unread record begins
	Fingerprint uint32 // of the bytes before Offset

	Sessions []session
	Slug     string   // Claude Code: the first in the file
	Touches  []touch  // Claude Code: sorted by path
	Plans    []digest // Cursor: the names of the plans it created
	Folders  []string // Cursor: the directories that its workspace's name could stand for
}

// absorb learns from one line, which is known to be a JSON object.
func (t *transcript) absorb(record gjson.Result, home home) {
	switch t.Format {
	case claude, claudeSubagent:
		t.absorbClaude(record, home)
	case cursor:
		t.absorbCursor(record)
	case antigravity:
		t.absorbAntigravity(record, home)
	}
}

// session finds or starts the session with a slug, which is empty for agents that have none.
func (t *transcript) session(slug string) *session {
	for i := range slices.Backward(t.Sessions) {
		if t.Sessions[i].Slug == slug {
			return &t.Sessions[i]
		}
	}
	t.Sessions = append(t.Sessions, session{Slug: strings.Clone(slug)})
	return &t.Sessions[len(t.Sessions)-1]
}

// name is what history calls the session that made the transcript's touches.
func (t *transcript) name() string {
	if t.Slug != "" {
		return t.Slug
	}
	return strings.TrimSuffix(filepath.Base(t.Path), extension)
}
