package corpus

import (
	"fmt"
	"os"
	"strings"
	"time"

	"planls/analysis"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/confine"
	"planls/corpus/disk"
)

// overlay holds the text of the open buffers, by path.
type overlay map[string]string

// files is the disk, as far as its guard lets it be read, with the open buffers laid over it.
type files struct {
	overlay
	disk *confine.Guard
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
func (f files) Exists(path string) bool {
	_, open := f.overlay[path]
	return open || f.disk.Exists(path)
}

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

// A reading is a parsed file and the other paths that its meaning depends on.
type reading struct {
	path   string
	plan   *plan.Plan // nil if the file is gone or is not a plan
	inputs []string
}

// read parses the file at a place. It is safe to call concurrently while no buffer changes.
func (f files) read(place plan.Place) reading {
	if f.disk = f.disk.With(place.Root); f.disk.Check(place.Path) != nil {
		return reading{path: place.Path}
	}
	beside := &recorder{files: f}
	file := plan.File{Place: place, Beside: beside}
	text, open := f.overlay[place.Path]
	var info os.FileInfo
	file.Text = text
	if open {
		info, _ = os.Stat(place.Path)
		file.ModTime = time.Now()
	} else {
		raw, stat, err := disk.ReadFile(place.Path, plan.MaxBytes)
		if err != nil && !disk.Exists(place.Path) {
			return reading{path: place.Path}
		}
		file.Text, info, file.Err = disk.Decode(raw), stat, disk.Cause(err)
	}
	if info != nil {
		file.ModTime, file.Size = info.ModTime(), info.Size()
	}
	return reading{place.Path, parse(file), beside.asked}
}

// parse keeps a fault in reading one file from hiding all the others.
func parse(file plan.File) (p *plan.Plan) {
	defer func() {
		if cause := recover(); cause != nil {
			file.Err = fmt.Errorf("internal error: %v", cause)
			p = analysis.Parse(file)
		}
	}()
	return analysis.Parse(file)
}

// A recorder notes which paths were asked about.
type recorder struct {
	files plan.Files
	asked []string
}

func (r *recorder) note(path string) string {
	r.asked = append(r.asked, path)
	return path
}

func (r *recorder) Text(path string) (string, bool)  { return r.files.Text(r.note(path)) }
func (r *recorder) Bytes(path string) ([]byte, bool) { return r.files.Bytes(r.note(path)) }
func (r *recorder) Exists(path string) bool          { return r.files.Exists(r.note(path)) }
func (r *recorder) ModTime(path string) time.Time    { return r.files.ModTime(r.note(path)) }
func (r *recorder) Names(folder string) []string     { return r.files.Names(r.note(folder)) }
