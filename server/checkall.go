package server

import (
	"reflect"

	"go.lsp.dev/uri"

	"planls/analysis/plan"
	"planls/corpus/ops"
)

// closedPlans is the state of Check All, after which closed plans' findings are published too.
// They are worked out from a snapshot without the lock, so that typing never waits for them.
type closedPlans struct {
	wanted         bool
	running, again bool
	findings       findingsByFile // as last published
}

type findingsByFile map[string][]plan.Finding

// allFindings leaves out hints, and the projects that only a request for all of them brought in.
func allFindings(s *ops.Snapshot) findingsByFile {
	found := findingsByFile{}
	for _, n := range ops.ViewFrom(s, false).Plans() {
		func() {
			defer func() { logPanic(recover()) }()
			for _, f := range ops.RowOf(s, n).Findings(plan.Information) {
				found[f.At.Path] = append(found[f.At.Path], f.Finding.Finding)
			}
		}()
	}
	return found
}

// differences lists the files whose findings are not the same in both.
func (a findingsByFile) differences(b findingsByFile) (paths []string) {
	for path := range a {
		if !reflect.DeepEqual(a[path], b[path]) {
			paths = append(paths, path)
		}
	}
	for path := range b {
		if a[path] == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

func (r *request) publishAll(*none) (any, error) {
	if err := r.await((*ops.Snapshot).Settled); err != nil {
		return nil, err
	}
	found := allFindings(r.snapshot())
	r.closed.wanted = true
	r.publishClosed(found, found.differences(r.closed.findings))
	count := struct {
		Plans    int `json:"plans"`
		Findings int `json:"findings"`
	}{Plans: len(ops.ViewFrom(r.snapshot(), false).Plans())}
	for _, findings := range found {
		count.Findings += len(findings)
	}
	return count, nil
}

// recheckClosed brings the closed plans' findings up to date in the background.
func (s *server) recheckClosed() {
	c := &s.closed
	if c.again = c.running; c.running || !ops.Complete(s.snapshot()) {
		return
	}
	c.running = true
	snapshot, before := s.snapshot(), c.findings
	go func() {
		found := allFindings(snapshot)
		changed := found.differences(before)
		s.corpus.Lock()
		defer s.corpus.Unlock()
		if c.running = false; s.phase == running && s.ctx.Err() == nil {
			if s.publishClosed(found, changed); c.again {
				s.recheckClosed()
			}
		}
	}()
}

func (s *server) publishClosed(found findingsByFile, changed []string) {
	s.closed.findings = found
	for _, path := range changed {
		if s.byPath[path] == nil {
			s.publish(uri.File(path), path, false)
		}
	}
}
