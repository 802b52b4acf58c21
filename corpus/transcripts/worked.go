package transcripts

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
)

// maxWorked is how many of a transcript's latest Markdown files are remembered by name.
const maxWorked = 64

// A workedFile is a Markdown file that a session wrote, or told a subagent to work on.
type workedFile struct {
	Path string // portable and absolute
	Last instant
}

// addWorked keeps the list in order, with the latest last.
func (t *transcript) addWorked(path string, at instant) {
	if !strings.HasSuffix(path, markdown) || absolute(path) == "" {
		return
	}
	t.Worked = slices.DeleteFunc(t.Worked, func(f workedFile) bool { return f.Path == path })
	t.Worked = append(t.Worked[max(0, len(t.Worked)+1-maxWorked):], workedFile{strings.Clone(path), at})
}

// WorkedOn lists the Markdown files that a session and its subagents wrote or worked on, latest
// first, among them a plan that it was started to carry out. Which of them are plans, or still
// exist, is for the caller to find out. The session is given by its id, its transcript or both.
// Whatever the cache lacks of that session is read whole, but the cache is not written.
func WorkedOn(ctx context.Context, dirs Dirs, session, path string) (paths []string) {
	var files []file
	if named, ok := identify(dirs, path); ok {
		files, session = append(files, named), cmp.Or(session, sessionOf(named.path, named.format))
	}
	for _, f := range discover(dirs) {
		if sessionOf(f.path, f.format) == session && !slices.Contains(files, f) {
			files = append(files, f)
		}
	}
	cached := byPath(loadCache(dirs))
	var worked []workedFile
	for _, f := range files {
		t := f.backlog(cached[f.path])
		if !t.done() {
			t.read(ctx, homeOf(dirs), func(int64) {})
		}
		if t.Handover != 0 && t.Slug != "" {
			worked = append(worked, workedFile{portable(filepath.Join(dirs.claudePlans(), t.Slug+markdown)), t.Handover})
		}
		worked = append(worked, t.Worked...)
	}
	slices.SortStableFunc(worked, func(a, b workedFile) int { return cmp.Compare(a.Last, b.Last) })
	for _, f := range slices.Backward(worked) {
		if path := filepath.FromSlash(f.Path); !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}
