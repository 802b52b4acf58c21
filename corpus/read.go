package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"planls/analysis"
	"planls/analysis/plan"
	"planls/corpus/cache"
	"planls/corpus/confine"
	"planls/corpus/disk"
)

// A reading is what came of reading one file.
type reading struct {
	*cache.Record
	parsed    *analysis.Parsed // nil unless the file leads a plan
	buffered  bool             // some of it came from an editor
	cacheable bool
}

// A reader parses one file, and notes what the result depends on.
type reader struct {
	// look is called before any path is read, and returns the files to read it from.
	look func(path string) files
	skim bool // see [plan.File]

	began   time.Time
	reading *reading // nil once it is finished, though a convention may still hold the reader

	// A plan of several files asks about the same ones again and again.
	plain map[string]bool
	texts map[string]string
}

// from is the look of a reader of files that do not change.
func (f files) from(string) files { return f }

func (r reader) read(place plan.Place) reading {
	result := reading{Record: &cache.Record{Place: place}, cacheable: !r.skim}
	r.began, r.reading = time.Now(), &result
	if result.Lead = analysis.SureLead(place.Path, &r); result.Lead != "" { // its plan reads it
		result.Stamp = cache.StampAt(place.Path)
	} else if file, found := r.open(place); found {
		result.parsed, result.Lead = parse(file)
	}
	if result.parsed != nil {
		result.Plan = result.parsed.Plan
	}
	r.reading, r.plain, r.texts = nil, nil, nil
	return result
}

func (r *reader) open(place plan.Place) (_ plan.File, found bool) {
	f, file := r.look(place.Path), plan.File{Place: place, Beside: r, Skim: r.skim, AddState: r.addState}
	var info fs.FileInfo
	if f.IsOpen(place.Path) {
		if f.disk.Check(place.Path) != nil {
			return file, false
		}
		info, _ = f.disk.Stat(place.Path)
		file.Text, file.ModTime, r.reading.buffered = f.overlay[place.Path], r.began, true
	} else {
		raw, stat, err := f.disk.ReadFile(place.Path, plan.MaxBytes)
		if _, refused := errors.AsType[*confine.Refusal](err); refused || err != nil && !disk.Exists(place.Path) {
			r.reading.cacheable = false
			return file, false
		}
		file.Text, info, file.Err = disk.Decode(raw), stat, disk.Cause(err)
	}
	if info != nil {
		file.ModTime, file.Size = info.ModTime(), info.Size()
	}
	r.reading.Stamp = cache.StampOf(info)
	r.reading.cacheable = r.reading.cacheable && !r.reading.buffered && file.Err == nil && !r.reading.Stamp.Racy(r.began)
	return file, true
}

// parse keeps a fault in reading one file from hiding all the others.
func parse(file plan.File) (p *analysis.Parsed, lead string) {
	defer func() {
		if cause := recover(); cause != nil {
			file.Err = fmt.Errorf("internal error: %v", cause)
			p, lead = analysis.Parse(file)
		}
	}()
	return analysis.Parse(file)
}

// note takes a path's stamp before it is read, so that a change meanwhile makes the record stale.
func (r *reader) note(path string) files {
	f, result := r.look(path), r.reading
	if result == nil {
		return f
	}
	if r.plain == nil {
		r.plain, r.texts = map[string]bool{}, map[string]string{}
	}
	if f.disk = f.disk.Recalling(r.plain); slices.ContainsFunc(result.Inputs, func(in cache.Input) bool { return in.Path == path }) {
		return f
	}
	stamp := cache.StampAt(path)
	result.Inputs, result.buffered = append(result.Inputs, cache.Input{Path: path, Stamp: stamp}), result.buffered || f.IsOpen(path)
	result.cacheable = result.cacheable && !result.buffered && !stamp.Racy(r.began) && (stamp == cache.Stamp{} || f.disk.Check(path) == nil)
	return f
}

func (r *reader) Text(path string) (string, bool) {
	text, ok := r.texts[path]
	if !ok {
		if text, ok = r.note(path).Text(path); ok && r.texts != nil {
			r.texts[path] = text
		}
	}
	return text, ok
}

func (r *reader) Bytes(path string) ([]byte, bool) { return r.note(path).Bytes(path) }
func (r *reader) Exists(path string) bool          { return r.note(path).Exists(path) }
func (r *reader) ModTime(path string) time.Time    { return r.note(path).ModTime(path) }
func (r *reader) Names(folder string) []string     { return r.note(folder).Names(folder) }
