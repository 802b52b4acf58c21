package transcripts

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"planls/corpus/disk"
)

const (
	extension          = ".jsonl"
	cursorFolder       = "agent-transcripts"
	antigravityLogPath = ".system_generated/logs/transcript.jsonl"
)

// A file is a transcript as it was found on disk.
type file struct {
	path   string
	format format
	stamp  stamp
}

// A stamp changes whenever its file does.
type stamp struct{ Size, Modified int64 }

// discover lists every transcript, in a stable order.
func discover(dirs Dirs) []file {
	var files []file
	add := func(path string, format format) {
		if f, ok := statFile(path, format); ok {
			files = append(files, f)
		}
	}
	walk(dirs.Claude, func(path string, depth int) { add(path, claudeFormatAt(depth)) })
	for _, workspace := range disk.List(dirs.Cursor) {
		walk(filepath.Join(dirs.Cursor, workspace.Name(), cursorFolder), func(path string, depth int) {
			if depth == 1 {
				add(path, cursor)
			}
		})
	}
	for _, brain := range dirs.Antigravity {
		for _, conversation := range disk.List(brain) {
			add(filepath.Join(brain, conversation.Name(), antigravityLogPath), antigravity)
		}
	}
	return files
}

// identify tells the format of one transcript from its path. A host may keep its transcripts
// outside dirs, so the last resort is a Claude Code session.
func identify(dirs Dirs, path string) (file, bool) {
	path = filepath.Clean(path)
	switch {
	case strings.HasSuffix(filepath.ToSlash(path), "/"+antigravityLogPath):
		return statFile(path, antigravity)
	case ancestorName(path, 2) == cursorFolder:
		return statFile(path, cursor)
	}
	if below, err := filepath.Rel(dirs.Claude, path); err == nil && filepath.IsLocal(below) {
		return statFile(path, claudeFormatAt(strings.Count(below, string(filepath.Separator))))
	}
	return statFile(path, claude)
}

// Beside is where a plan's transcript is if its agent keeps the two together, as Antigravity does.
func Beside(artifact string) string {
	return filepath.Join(filepath.Dir(artifact), antigravityLogPath)
}

// sessionOf is the id of a transcript's session, as far as its path tells.
func sessionOf(path string, format format) string {
	switch session, _, isSubagent := strings.Cut(filepath.ToSlash(path), "/subagents/"); {
	case format == antigravity:
		return ancestorName(path, 3)
	case format == cursor:
		return ancestorName(path, 1)
	case format == claudeSubagent && isSubagent:
		return filepath.Base(session)
	}
	return strings.TrimSuffix(filepath.Base(path), extension)
}

// claudeFormatAt gives the format of a file that lies depth folders below [Dirs.Claude].
func claudeFormatAt(depth int) format {
	if depth == 1 {
		return claude
	}
	return claudeSubagent
}

// statFile accepts regular files only, since opening a pipe would block.
func statFile(path string, format format) (file, bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return file{}, false
	}
	return file{path, format, stamp{info.Size(), info.ModTime().UnixNano()}}, true
}

func isFile(path string) bool {
	_, ok := statFile(path, claude)
	return ok
}

// walk visits the JSON Lines files under root, with the number of folders in between. It follows
// a symbolic link only out of root's own tree, and no further link from there, so it cannot loop.
func walk(root string, visit func(path string, depth int)) {
	var descend func(dir string, depth int, linked bool)
	descend = func(dir string, depth int, linked bool) {
		for _, entry := range disk.List(dir) {
			path := filepath.Join(dir, entry.Name())
			isLink := entry.Type() == fs.ModeSymlink
			switch {
			case isLink && (linked || !leadsAway(path, root)):
			case !entry.IsDir() && strings.HasSuffix(path, extension):
				visit(path, depth)
			case entry.IsDir() || isLink:
				descend(path, depth+1, linked || isLink)
			}
		}
	}
	descend(root, 0, false)
}

// leadsAway reports whether a link's target lies neither within root nor above it.
func leadsAway(link, root string) bool {
	target, err := filepath.EvalSymlinks(link)
	root = disk.RealPath(root)
	return err == nil && !disk.Within(root, target) && !disk.Within(target, root)
}

// ancestorName gives the name of the folder that is so many levels above a file.
func ancestorName(path string, levels int) string {
	for range levels {
		path = filepath.Dir(path)
	}
	return filepath.Base(path)
}
