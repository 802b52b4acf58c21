package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"planls/analysis"
	"planls/analysis/plan"
	"planls/analysis/statefile"
	"planls/corpus/cache"
	"planls/corpus/disk"
)

// stateFiles remembers each state file as it was last parsed, since many plans share one.
type stateFiles struct {
	dataDir string

	mu     sync.Mutex
	parsed map[string]*parsedState // by path
}

type parsedState struct {
	text    string
	stamp   cache.Stamp
	settled bool // the file cannot change without its stamp changing
	file    *statefile.File
	err     error
}

func (s *stateFiles) pathFor(root string) string {
	if root == "" {
		return filepath.Join(s.dataDir, statefile.Name)
	}
	return filepath.Join(root, statefile.Name)
}

// read gives a project's state file, or nil if it has none.
func (s *stateFiles) read(f files, root string) (*statefile.File, error) {
	path, began := s.pathFor(root), time.Now()
	stamp := cache.StampAt(path)
	text, buffered := f.overlay[path]
	if stamp == (cache.Stamp{}) && !buffered {
		return nil, nil
	} else if err := f.disk.With(root).Check(path); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	last := s.parsed[path]
	if !buffered && last != nil && last.settled && last.stamp == stamp {
		return last.file, last.err
	}
	if !buffered {
		var err error
		if text, err = f.disk.ReadText(path); errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		} else if err != nil {
			return nil, disk.Cause(err)
		}
	}
	if last == nil || last.text != text {
		last = &parsedState{text: text}
		last.file, last.err = statefile.Parse(text, root, analysis.Naming)
		s.parsed[path] = last
	}
	last.stamp, last.settled = stamp, !buffered && !stamp.Racy(began)
	return last.file, last.err
}

// addState implements [plan.File.AddState]. Only now does the plan come to depend on the state file.
func (r *reader) addState(p *plan.Parsed) {
	states := r.look(p.Path).states
	if file, _ := states.read(r.note(states.pathFor(p.Root)), p.Root); file != nil {
		file.AddTo(p, r)
	}
}

// StateFile implements [codeactions.Workspace].
func (s *Snapshot) StateFile(root string) string { return s.states.pathFor(root) }

// StateFaults says why each state file that is not in force is not.
func (s *Snapshot) StateFaults() (faults []error) {
	for _, root := range slices.Concat([]string{""}, s.scope.Roots()) {
		if _, err := s.states.read(s.files, root); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", s.StateFile(root), err))
		}
	}
	return faults
}
