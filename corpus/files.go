package corpus

import (
	"maps"
	"strings"
	"time"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/config"
	"planls/corpus/confine"
	"planls/corpus/disk"
)

// files is the disk, as far as its guard lets it be read, with the open buffers laid over it.
// It never changes.
type files struct {
	disk    *confine.Guard
	overlay map[string]string // by path; a buffer that is behind its file is left out
	states  *stateFiles
}

// Text implements [plan.Files].
func (f files) Text(path string) (string, bool) {
	if text, open := f.overlay[path]; open {
		return text, true
	}
	text, err := f.disk.ReadText(path)
	return text, err == nil
}

// Bytes implements [plan.Files].
func (f files) Bytes(path string) ([]byte, bool) {
	raw, _, err := f.disk.ReadFile(path, disk.MaxSidecarBytes)
	text, open := f.overlay[path]
	if !open {
		return raw, err == nil
	}
	// Editors hide the byte order mark, and put it back when they save.
	if saved, err := disk.EncodeLike(raw, disk.Decode(raw), strings.TrimPrefix(text, source.BOM)); err == nil {
		return saved, true
	}
	return []byte(text), true
}

// Exists implements [plan.Files].
func (f files) Exists(path string) bool { return f.IsOpen(path) || f.disk.Exists(path) }

// ModTime implements [plan.Files].
func (f files) ModTime(path string) time.Time {
	if info, err := f.disk.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// Names implements [plan.Files].
func (f files) Names(folder string) []string {
	var names []string
	for _, entry := range f.disk.List(folder) {
		names = append(names, entry.Name())
	}
	return names
}

// IsOpen reports whether an editor's buffer stands in for a file.
func (f files) IsOpen(path string) bool {
	_, open := f.overlay[path]
	return open
}

// with lays one more text over the disk.
func (f files) with(path, text string) files {
	overlay := map[string]string{}
	maps.Copy(overlay, f.overlay)
	overlay[path] = text
	f.overlay = overlay
	return f
}

// without lets the disk speak for a file.
func (f files) without(path string) files {
	f.overlay = maps.Clone(f.overlay)
	delete(f.overlay, path)
	return f
}

// Confined is a view of the files of a project, which need not be in the workspace. A link that is
// not followed is missing from it.
func (f files) Confined(root string) plan.Files { return confined{f.guarding(root)} }

// Confined is as a snapshot's, but makes none.
func (w *Workspace) Confined(root string) plan.Files { return w.files().Confined(root) }

// Env is the workspace's environment.
func (w *Workspace) Env() config.Env { return w.env }

type confined struct{ files }

func (f confined) Exists(path string) bool { return f.files.Exists(path) && f.disk.Check(path) == nil }

// guarding makes sure that the links of one more project are judged.
func (f files) guarding(root string) files { return files{f.disk.With(root), f.overlay, f.states} }
