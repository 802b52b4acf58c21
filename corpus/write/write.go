// Package write carries out a change to files, whole or not at all.
//
// All that can fail for want of room or rights comes first: each new text is staged in a temporary
// file near its destination. Only renames remain, and if one fails the earlier ones are undone.
package write

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"planls/codeactions"
	"planls/corpus/disk"
)

// ErrChanged says that a file is no longer what the change was worked out from.
var ErrChanged = errors.New("it was changed by something else meanwhile; nothing was written")

// A Guard refuses a path by returning an error, which should name it. A path is either written,
// through any symbolic link that it is, or only removed.
type Guard func(path string, removed bool) error

// Apply writes a change. A signal that would end the process takes effect once the change has been
// finished or abandoned.
func Apply(change codeactions.Change, guard Guard) error { return withStaged(change, guard, finish) }

func finish(ctx context.Context, files []*staged) error {
	if err := inParallel(ctx, files, (*staged).flush); err != nil {
		return err
	}
	// Editors and agents take no lock, and may have written while the content was being flushed.
	if err := inParallel(ctx, files, (*staged).unchanged); err != nil {
		return err
	}
	return commit(files)
}

// Rehearse reports why a change could not be written now, and leaves nothing behind.
func Rehearse(change codeactions.Change, guard Guard) error {
	return withStaged(change, guard, func(context.Context, []*staged) error { return nil })
}

func withStaged(change codeactions.Change, guard Guard, then func(context.Context, []*staged) error) error {
	var files []*staged
	for _, file := range change { // the guard sees every path before any is read or written
		err := guard(file.Path, file.Removed)
		if err == nil && file.MoveTo != "" {
			err = guard(file.MoveTo, false)
		}
		if err != nil {
			return err
		}
		files = append(files, &staged{FileChange: file})
	}
	if len(files) == 0 {
		return nil
	}
	ctx, release := holdSignals()
	defer release()
	defer func() {
		for _, s := range files {
			if s.temporary != "" {
				_ = os.Remove(s.temporary)
			}
		}
		for _, s := range files {
			s.removeVacated()
		}
	}()
	clock := &clock{times: map[string][]time.Time{}}
	if err := inParallel(ctx, files, func(s *staged) error { return s.stage(clock) }); err != nil {
		return err
	}
	if err := distinct(files); err != nil {
		return err
	}
	return then(ctx, files)
}

// distinct refuses two texts for one file, as when a plan and a link to it are edited differently.
func distinct(files []*staged) error {
	written := map[string]*staged{}
	for _, s := range files {
		if other := written[s.destination]; other != nil && other.After != s.After {
			return fmt.Errorf("%s and %s would both be written to %s", other.Path, s.Path, s.destination)
		}
		if s.destination != "" {
			written[s.destination] = s
		}
	}
	return nil
}

// inParallel lets the system merge many flushes into one. It returns the first file's error.
func inParallel(ctx context.Context, files []*staged, step func(*staged) error) error {
	var group errgroup.Group
	group.SetLimit(32)
	failures := make([]error, len(files))
	for i, s := range files {
		if ctx.Err() != nil {
			break
		}
		group.Go(func() error {
			failures[i] = s.explain(step(s))
			return nil
		})
	}
	_ = group.Wait()
	if ctx.Err() != nil {
		return errors.New("interrupted; nothing was written")
	}
	return cmp.Or(failures...)
}

func (s *staged) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", s.Path, disk.Cause(err))
}
