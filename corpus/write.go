package corpus

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/codeactions"
	"planls/corpus/disk"
)

const lockTimeout = 30 * time.Second

// Update works out a change and writes it, all under a lock that every planls process shares.
// Plans that prepare expands are read afresh, so no other process's change is lost.
func (c *Corpus) Update(prepare func() (codeactions.Change, error)) (codeactions.Change, error) {
	unlock, err := c.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()
	c.Shrink()
	change, err := prepare()
	if err != nil {
		return nil, err
	}
	err = write(change)
	var touched []string
	for _, file := range change {
		delete(c.guarded, file.Path)
		touched = append(touched, file.Path)
		if file.MoveTo != "" {
			touched = append(touched, file.MoveTo)
		}
	}
	c.refresh(touched...)
	for _, path := range touched {
		if n := c.graph.At(path); n != nil {
			c.remember(n.Plan)
		}
	}
	return change, err
}

// Apply is [Corpus.Update] for edits that are already made. The plan may be nil if they only write whole files.
func (c *Corpus) Apply(n *lineage.Node, edits ...edit.Edit) (codeactions.Change, error) {
	return c.Update(func() (codeactions.Change, error) { return codeactions.Apply(c, n, edits...) })
}

func (c *Corpus) lock() (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(c.Env.CacheDir, "write.lock"))
	if err = os.MkdirAll(c.Env.CacheDir, 0o700); err == nil {
		_, err = lock.TryLockContext(ctx, 2*time.Millisecond)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot take the lock %s: %w", lock.Path(), disk.Cause(err))
	}
	return func() { _ = lock.Close() }, nil
}

// A staged file is a change whose new content lies ready beside its destination.
type staged struct {
	*codeactions.FileChange
	temporary   string // empty if no content changes
	destination string
	read        fs.FileInfo // the file as it was when compared; nil if it is new
}

// write does all that can fail for want of room or rights first, and then only renames.
func write(change codeactions.Change) error { return withStaged(change, staged.commit) }

// Rehearse reports why a change could not be written now, and changes no file.
func Rehearse(change codeactions.Change) error {
	return withStaged(change, func(staged) error { return nil })
}

func withStaged(change codeactions.Change, finish func(staged) error) error {
	var ready []staged
	defer func() {
		for _, s := range ready {
			_ = os.Remove(s.temporary) // gone already, unless something failed
		}
	}()
	for _, file := range change {
		s, err := stage(file)
		ready = append(ready, s)
		if err != nil {
			return fmt.Errorf("%s: %w", file.Path, disk.Cause(err))
		}
	}
	// Editors and agents take no lock, and may have written while the content was being flushed.
	for _, s := range ready {
		if s.overtaken() {
			return fmt.Errorf("%s: %w", s.Path, errChanged)
		}
	}
	for _, s := range ready {
		if err := finish(s); err != nil {
			return fmt.Errorf("%s: %w", s.Path, disk.Cause(err))
		}
	}
	return nil
}

// errChanged says that a file is no longer what the change was worked out from.
var errChanged = errors.New("it was changed by something else meanwhile; nothing was written")

func stage(file *codeactions.FileChange) (s staged, err error) {
	s = staged{FileChange: file, destination: file.Path}
	if file.Created {
		if disk.Exists(file.Path) {
			return s, fs.ErrExist
		}
		s.temporary, err = writeBeside(s.destination, []byte(file.After), nil, false)
		return s, err
	}
	raw, info, err := disk.ReadFile(file.Path, disk.MaxSidecarBytes)
	s.read = info
	switch {
	case err != nil:
		return s, err
	case disk.Decode(raw) != file.Before:
		return s, errChanged
	case info.Mode().Perm()&0o200 == 0:
		return s, errors.New("it is read-only")
	case file.Removed:
		return s, nil
	}
	if other, err := os.Lstat(file.MoveTo); err == nil && !os.SameFile(info, other) {
		return s, fmt.Errorf("%s already exists", file.MoveTo)
	}
	s.destination = disk.RealPath(file.Path)
	if s.leavesFolder() {
		s.destination = file.MoveTo
	}
	content, err := disk.EncodeLike(raw, file.Before, file.After)
	if err == nil {
		s.temporary, err = writeBeside(s.destination, content, info, file.Bookkeeping)
	}
	return s, err
}

func (s staged) overtaken() bool {
	now, err := os.Lstat(disk.RealPath(s.Path))
	if s.read == nil || err != nil {
		return (s.read == nil) != (err != nil)
	}
	return !os.SameFile(now, s.read) || now.Size() != s.read.Size() || !now.ModTime().Equal(s.read.ModTime())
}

// leavesFolder reports whether the file moves to a folder that may be on another device.
func (s staged) leavesFolder() bool {
	return s.MoveTo != "" && filepath.Dir(s.MoveTo) != filepath.Dir(s.Path)
}

func (s staged) commit() error {
	if s.temporary != "" {
		if err := os.Rename(s.temporary, s.destination); err != nil {
			return err
		}
	}
	switch {
	case s.Removed || s.leavesFolder():
		return os.Remove(s.Path)
	case s.MoveTo != "":
		return os.Rename(s.Path, s.MoveTo)
	}
	return nil
}

// writeBeside writes a temporary file next to a path, with the mode of the file it will replace.
func writeBeside(path string, content []byte, like fs.FileInfo, keepTime bool) (temporary string, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	mode := fs.FileMode(0o666)
	if like != nil {
		mode = like.Mode().Perm()
	}
	temporary = filepath.Join(filepath.Dir(path), ".planls-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", err
	}
	_, err = file.Write(content)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err == nil && like != nil {
		err = os.Chmod(temporary, mode) // the umask may have narrowed it
	}
	if err == nil && keepTime {
		err = os.Chtimes(temporary, time.Time{}, like.ModTime())
	}
	return temporary, err
}
