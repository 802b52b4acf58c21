// Package cache keeps plans' summaries between runs, in one private file for each project and one
// for the user's own folders. Whatever else is cached is a [Value].
//
// A record is used only while every file that it was read from has the same [Stamp], and only by the
// program that wrote it, so a cached answer equals a fresh one. Files are replaced at one stroke and
// carry a checksum: whatever is wrong with one, it is read as empty and written anew.
package cache

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"

	"planls/analysis/plan"
	"planls/corpus/disk"
)

// A Record is what came of reading one file.
type Record struct {
	Place  plan.Place
	Stamp  Stamp
	Inputs []Input    // the other files and folders that were looked at
	Plan   *plan.Plan // nil unless the file leads a plan
	Lead   string     // the plan that it is a part of, if any
}

// An Input is a path as it was when a plan was read.
type Input struct {
	Path  string
	Stamp Stamp
}

// Fresh reports whether reading the file again would give the same.
func (r *Record) Fresh() bool {
	return r.Stamp == StampAt(r.Place.Path) && !slices.ContainsFunc(r.Inputs, func(in Input) bool { return in.Stamp != StampAt(in.Path) })
}

// A Cache is the records of one project. Get and Put may be called concurrently.
type Cache struct {
	file
	stored map[string]*stored

	mu    sync.Mutex // guards added
	added []*Record
}

type stored struct {
	data  []byte
	state atomic.Uint32
}

// What is known of a stored record.
const (
	unasked = iota
	fresh
	stale
)

const folder = "plans"

// locate names a project's file, whose heading starts with the project's root.
func locate(dir, root string) file {
	sum := sha256.Sum256([]byte(root))
	return file{filepath.Join(dir, folder, fmt.Sprintf("%x", sum[:12])), root + "\x00" + program() + "\x00"}
}

// program changes with every build, and so with every change to how plans are read or encoded.
var program = sync.OnceValue(func() string {
	path, _ := os.Executable()
	stamp := StampAt(path)
	return fmt.Sprint(stamp.Size, stamp.Modified)
})

// Open reads the cache of a project, or with an empty root that of the user's own folders.
func Open(dir, root string) *Cache {
	c := &Cache{file: locate(dir, root)}
	data := c.read()
	if data == nil {
		_ = os.Remove(c.path) // it may hold plans that are gone
		return c
	}
	const usualRecord = 1 << 10
	c.stored = make(map[string]*stored, len(data)/usualRecord)
	for s := (stream{data: data, reading: true}); len(s.data) > 0; {
		path := s.bytes(nil)
		c.stored[unsafe.String(unsafe.SliceData(path), len(path))] = &stored{data: s.bytes(nil)}
	}
	return c
}

// Get returns the record of a file, or nil if there is no fresh one.
func (c *Cache) Get(place plan.Place) *Record {
	s := c.stored[place.Path]
	if s == nil {
		return nil
	}
	if r := s.decode(place.Path); r.Place == place && r.Fresh() {
		s.state.Store(fresh)
		return r
	}
	s.state.Store(stale)
	return nil
}

var recordCodec = sync.OnceValue(func() codec { return codecFor(reflect.TypeFor[Record]()) })

func (s *stored) decode(path string) *Record {
	r := new(Record)
	recordCodec()(&stream{data: s.data, reading: true, path: path}, unsafe.Pointer(r))
	if r.Plan != nil {
		r.Plan.Compact()
	}
	return r
}

// Put adds the record of a file for which Get had none.
func (c *Cache) Put(r *Record) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.added = append(c.added, r)
}

// Save writes the cache if it has changed. A failure only costs the next run some time.
func (c *Cache) Save() {
	// Where there are no plans, nothing is left behind.
	changed := len(c.added) > 0 && (c.stored != nil || slices.ContainsFunc(c.added, func(r *Record) bool { return r.Plan != nil }))
	for path, s := range c.stored {
		// Another run may look at more of the project than this one did.
		if s.state.Load() == stale || s.state.Load() == unasked && !s.decode(path).Fresh() {
			delete(c.stored, path)
			changed = true
		}
	}
	if !changed {
		return
	}
	c.write(func(add func([]byte)) {
		var frame, record stream
		addRecord := func(path string, data []byte) {
			frame.data = frame.data[:0]
			frame.bytes([]byte(path))
			frame.bytes(data)
			add(frame.data)
		}
		for path, s := range c.stored {
			addRecord(path, s.data)
		}
		for _, r := range c.added {
			record = stream{data: record.data[:0], path: r.Place.Path}
			recordCodec()(&record, unsafe.Pointer(r))
			addRecord(r.Place.Path, record.data)
		}
	})
}

// Large reports whether a project had thousands of plans when they were last read.
func Large(dir, root string) bool {
	const many = 2 << 20
	return StampAt(locate(dir, root).path).Size > many
}

// Sweep removes the caches of projects that are gone, and what an interrupted run left behind.
func Sweep(dir string) {
	for _, entry := range disk.List(filepath.Join(dir, folder)) {
		path := filepath.Join(dir, folder, entry.Name())
		abandoned := strings.HasSuffix(path, ".tmp") && time.Since(time.Unix(0, StampAt(path).Modified)) > time.Minute
		if root := rootOf(path); abandoned || root != "" && !disk.Exists(root) {
			_ = os.Remove(path)
		}
	}
}

func rootOf(path string) string {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return ""
	}
	defer file.Close()
	root, _ := bufio.NewReader(file).ReadSlice(0)
	return strings.TrimSuffix(string(root), "\x00")
}
