package write

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"planls/corpus/disk"
)

// A journal holds what undoes each step taken so far.
type journal []func() error

// commit puts all content in place before it moves or removes anything, so that a process that is
// killed outright loses no text.
func commit(files []*staged) error {
	var j journal
	for _, step := range []func(*staged) error{j.install, j.move} {
		for _, s := range files {
			if err := step(s); err != nil {
				return errors.Join(s.explain(err), j.rollBack())
			}
		}
	}
	return nil
}

func (j *journal) install(s *staged) error {
	if s.destination == "" {
		return nil
	}
	if err := j.makeFolder(filepath.Dir(s.destination)); err != nil {
		return err
	}
	if err := rename(s.temporary, s.destination); err != nil {
		return err
	}
	s.temporary = ""
	*j = append(*j, func() error { return s.explain(s.uninstall()) })
	return nil
}

func (s *staged) uninstall() error {
	if s.destination != s.target {
		return os.Remove(s.destination)
	}
	if err := s.writeTemporary(s.raw); err != nil {
		return err
	}
	if err := errors.Join(setTime(s.temporary, s.read.ModTime()), s.flush()); err != nil {
		return err
	}
	return rename(s.temporary, s.destination)
}

// move renames a file. One that is to go only takes a temporary name until the whole change has succeeded.
func (j *journal) move(s *staged) error {
	to, goes := s.MoveTo, s.Removed || s.leavesFolder()
	if goes {
		to = temporaryNear(s.Path)
	}
	if to == "" {
		return nil
	}
	if err := rename(s.Path, to); err != nil {
		return err
	}
	if goes {
		s.temporary = to
	}
	*j = append(*j, func() error {
		s.temporary = "" // it may be the only copy
		return rename(to, s.Path)
	})
	return nil
}

func (j *journal) makeFolder(dir string) error {
	if disk.Exists(dir) || dir == filepath.Dir(dir) {
		return nil
	}
	if err := j.makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	*j = append(*j, func() error { return os.Remove(dir) })
	return nil
}

func (j *journal) rollBack() error {
	var failures []error
	for _, undo := range slices.Backward(*j) {
		if err := undo(); err != nil {
			failures = append(failures, fmt.Errorf("could not undo the change to %w", err))
		}
	}
	return errors.Join(failures...)
}

// rename is a variable so that tests can make it fail.
var rename = func(from, to string) error {
	return retry(func() error { return os.Rename(from, to) }, isBusy)
}

// retry tries for about two seconds. Windows refuses to rename a file while another process, such
// as an indexer or a virus scanner, has it open.
func retry(try func() error, isPassing func(error) bool) error {
	err := try()
	for pause := time.Millisecond; err != nil && isPassing(err) && pause < 2*time.Second; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}

// removeVacated removes the folders that a file has left, up to the one that it vacates, as far as they are empty.
func (s *staged) removeVacated() {
	for dir := filepath.Dir(s.Path); s.Vacates != "" && disk.Within(s.Vacates, dir) && disk.IsFolder(dir) && len(disk.List(dir)) == 0; dir = filepath.Dir(dir) {
		_ = os.Remove(dir)
	}
}
