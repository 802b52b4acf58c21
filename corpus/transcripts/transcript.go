package transcripts

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/corpus/cache"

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

// A transcript is all that is remembered of one file. After changing what a field means, here or
// in the types it uses, raise [cacheVersion].
type transcript struct {
	Path   string
	Format format

	Stamp       stamp  // of the file when it was last read to the end; zero after a partial read
	Offset      int64  // where the first unread record begins
	Fingerprint uint32 // of the bytes before Offset

	Sessions []session
	Worked   []workedFile
	ID       string   // Claude Code: the last session id in the file, since a fork starts with copied records
	Handover instant  // Claude Code: when the session was started to carry out the plan of its slug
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
		t.absorbCursor(record, home)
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

// id is what resumes the session that the transcript belongs to.
func (t *transcript) id() string { return cmp.Or(t.ID, sessionOf(t.Path, t.Format)) }

// key tells the transcript's session from others. Where no record has an id, files with one slug
// are one session, unless one was started to carry out the other's plan.
func (t *transcript) key() string {
	if t.ID == "" && t.Handover == 0 {
		return t.name()
	}
	return t.id()
}

// name is what history calls the session that made the transcript's touches.
func (t *transcript) name() string {
	return cmp.Or(t.Slug, strings.TrimSuffix(filepath.Base(t.Path), extension))
}

// cacheVersion is raised when the same transcript would be read differently.
const cacheVersion = 3

// cachePath differs for each set of directories, so that an editor and a shell with different
// settings do not keep undoing each other's work.
func (d Dirs) cachePath() string {
	if d.Cache == "" {
		return ""
	}
	settings := digestOf(fmt.Sprintf("%q", append([]string{d.Home, d.Claude, d.Cursor}, d.Antigravity...)))
	return filepath.Join(d.Cache, fmt.Sprintf("transcripts-%016x", settings))
}

func loadCache(dirs Dirs) []*transcript {
	return cache.Lasting[[]*transcript](dirs.cachePath(), cacheVersion).Read()
}

func saveCache(dirs Dirs, all []*transcript) {
	cache.Lasting[[]*transcript](dirs.cachePath(), cacheVersion).Write(all)
}
