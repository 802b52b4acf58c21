package write

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"planls/codeactions"
	"planls/corpus/disk"
)

// A staged file is a change whose new content lies ready near its destination.
type staged struct {
	*codeactions.FileChange
	destination string // where the content goes; empty if the file is only renamed or removed
	temporary   string // to be deleted at the end

	target string      // Path, with symbolic links followed
	raw    []byte      // the content that was compared
	read   fs.FileInfo // the file as it was then; nil if it is new
}

func (s *staged) stage(clock *clock) (err error) {
	if s.Created {
		if err := s.unchanged(); err != nil {
			return err
		}
		s.destination = s.Path
		return s.writeTemporary([]byte(s.After))
	}
	s.target = disk.RealPath(s.Path)
	s.raw, s.read, err = disk.ReadFile(s.target, disk.MaxSidecarBytes)
	switch {
	case err != nil:
		return err
	case disk.Decode(s.raw) != s.Before: // an agent wrote it after it was read
		return ErrChanged
	case s.read.Mode().Perm()&0o200 == 0: // a rename would replace it all the same
		return errors.New("it is read-only")
	case s.Removed:
		return nil
	}
	if err := s.canMove(); err != nil || s.Before == s.After && !s.leavesFolder() {
		return err
	}
	if names := hardLinks(s.target, s.read); names > 1 {
		return fmt.Errorf("it has %d hard links, which an edit would split", names)
	}
	content, err := disk.EncodeLike(s.raw, s.Before, s.After)
	if err != nil {
		return err
	}
	if s.destination = s.target; s.leavesFolder() {
		s.destination = s.MoveTo
	}
	switch err := s.writeTemporary(content); {
	case err != nil || !s.Bookkeeping:
		return err
	case s.leavesFolder(): // no editor can have the new file open
		return setTime(s.temporary, s.read.ModTime())
	}
	return clock.advance(s.temporary, s.Path, s.read.ModTime())
}

// leavesFolder reports whether the file moves to a folder that may be on another device.
func (s *staged) leavesFolder() bool {
	return s.MoveTo != "" && filepath.Dir(s.MoveTo) != filepath.Dir(s.Path)
}

// canMove checks that the new name is free, or is the old one to a system that ignores letter case.
func (s *staged) canMove() error {
	if s.MoveTo == "" {
		return nil
	}
	other, err := os.Lstat(s.MoveTo)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if own, err := os.Lstat(s.Path); err == nil && !s.leavesFolder() && os.SameFile(own, other) && hardLinks(s.Path, own) == 1 {
		return nil
	}
	return fmt.Errorf("%s already exists", s.MoveTo)
}

// unchanged checks that the disk is still as the change expects.
func (s *staged) unchanged() error {
	if s.Created {
		if _, err := os.Lstat(s.Path); !errors.Is(err, fs.ErrNotExist) {
			return cmp.Or(err, fs.ErrExist)
		}
		return nil
	}
	now, err := os.Stat(s.Path)
	if err != nil || !disk.Unchanged(s.read, now) {
		return ErrChanged
	}
	return s.canMove()
}

// temporaryNear names a file in a path's folder, or in the nearest one above it that exists.
func temporaryNear(path string) string {
	dir := filepath.Dir(path)
	for !disk.Exists(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	return filepath.Join(dir, ".planls-"+rand.Text()+".tmp")
}

// writeTemporary writes content with the mode, owner and attributes of the file it will replace.
func (s *staged) writeTemporary(content []byte) error {
	mode := fs.FileMode(0o666)
	if s.read != nil {
		mode = 0o600 // the file may be private
	}
	s.temporary = temporaryNear(s.destination)
	file, err := os.OpenFile(s.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err == nil && s.read != nil {
		err = cmp.Or(copyOwner(file, s.read), copyAttributes(file, s.target), file.Chmod(s.read.Mode()))
	}
	return cmp.Or(err, file.Close())
}

// flush comes before the rename, or a power cut could leave the plan empty.
func (s *staged) flush() error {
	if s.temporary == "" {
		return nil
	}
	file, err := os.OpenFile(s.temporary, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(file.Sync(), file.Close())
}
