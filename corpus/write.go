package corpus

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/codeactions"
	"planls/corpus/write"
)

// A Preparation works out a change from a snapshot. It may be called more than once.
type Preparation func(*Snapshot) (codeactions.Change, error)

// Update works out a change and writes it, all under a lock that every planls process shares, so
// that no other process's change is lost.
func (w *Workspace) Update(prepare Preparation) (codeactions.Change, error) {
	return w.UpdateWithin(context.Background(), prepare)
}

// UpdateWithin is [Workspace.Update], but waits for the lock only until a context ends.
func (w *Workspace) UpdateWithin(ctx context.Context, prepare Preparation) (codeactions.Change, error) {
	unlock, err := write.Lock(ctx, w.env.CacheDir)
	if err != nil {
		return nil, err
	}
	defer unlock()
	change, err := w.Prepare(prepare)
	if err != nil {
		return nil, err
	}
	var touched []string
	for _, file := range change {
		if touched = append(touched, file.Path); file.MoveTo != "" {
			touched = append(touched, file.MoveTo)
		}
	}
	err = write.Apply(change, w.files().disk.CheckWrite)
	w.refresh(touched...)
	for _, path := range touched {
		delete(w.marks, path)
		if e := w.entries[path]; e != nil && e.Plan() != nil {
			w.remember(e.Plan())
		}
	}
	return change, err
}

// Prepare works out a change and writes nothing. If a file proves to have changed, it starts again
// from a new snapshot.
func (w *Workspace) Prepare(prepare Preparation) (codeactions.Change, error) {
	var change codeactions.Change
	err := w.Retry(func(s *Snapshot) (err error) {
		change, err = prepare(s)
		return err
	})
	return change, err
}

// Retry asks a question of the present snapshot, and of a newer one if that proves stale.
func (w *Workspace) Retry(ask func(*Snapshot) error) error {
	const attempts = 4
	err := ask(w.Snapshot())
	for attempt := 1; attempt < attempts && errors.Is(err, ErrStale); attempt++ {
		w.refresh(w.stale()...)
		err = ask(w.Snapshot())
	}
	return err
}

// Rehearse reports why a change could not be written now, and changes no file.
func (s *Snapshot) Rehearse(change codeactions.Change) error {
	return write.Rehearse(change, s.disk.CheckWrite)
}

// Confine implements [codeactions.Workspace], so that a dry run and an editor's edit are refused as a write would be.
func (s *Snapshot) Confine(root string, file *codeactions.FileChange) error {
	if err := s.disk.With(root).CheckWrite(file.Path, file.Removed); err != nil {
		return fmt.Errorf("will not write %s: %w", file.Path, err)
	}
	return nil
}

// Apply is [Workspace.Update] for edits that do not depend on a plan's text. With no path they must
// concern only whole files.
func (w *Workspace) Apply(path string, edits ...edit.Edit) (codeactions.Change, error) {
	return w.Update(func(s *Snapshot) (_ codeactions.Change, err error) {
		var p *analysis.Open
		if path != "" {
			if p, err = s.OpenAt(path); err != nil {
				return nil, err
			}
		}
		return codeactions.Apply(s, p, edits...)
	})
}

// WouldFind implements [codeactions.Workspace].
func (s *Snapshot) WouldFind(path string) bool {
	_, found := s.scope.Place(path)
	return found
}

// FilesBelow implements [codeactions.Workspace].
func (*Snapshot) FilesBelow(folder string) (paths []string, _ error) {
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil, entry.IsDir():
			return err
		case !entry.Type().IsRegular():
			return fmt.Errorf("%s is a symbolic link or a special file; move the plan by hand", path)
		}
		paths = append(paths, path)
		return nil
	})
	return paths, err
}
