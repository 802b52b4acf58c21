package corpus

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/discovery"
)

// A Snapshot is the plans at one moment. It never changes, and is safe for concurrent use. Its graph's
// stage and [Snapshot.Settled] say what is not in yet.
type Snapshot struct {
	Env config.Env
	files

	scope   *discovery.Scope
	listing *discovery.Listing
	graph   *lineage.Graph
	facts   facts
	lost    map[string]*plan.Plan
}

// Graph holds the plans.
func (s *Snapshot) Graph() *lineage.Graph { return s.graph }

// Scope says which files are plans.
func (s *Snapshot) Scope() *discovery.Scope { return s.scope }

// Canonical spells an absolute path as the snapshot does, whatever links it goes through.
func (s *Snapshot) Canonical(path string) string {
	if s.graph.Has(path) {
		return path
	}
	return s.listing.Canonical(path)
}

// ErrStale says that a file is no longer what a snapshot's summary was made from.
var ErrStale = errors.New("it has just been changed by something else")

// Open implements [codeactions.Workspace]. Summaries hold places in the text, so if the text has
// changed since, the error is [ErrStale].
func (s *Snapshot) Open(n *lineage.Node) (*analysis.Open, error) {
	e := n.File().(*entry)
	parsed := e.read().parsed
	if parsed == nil {
		parsed = reader{look: s.from}.read(e.place).parsed
		if parsed == nil || !reflect.DeepEqual(parsed.Plan, n.Plan) {
			return nil, fmt.Errorf("%s: %w", n.Path, ErrStale)
		}
	}
	return parsed.Among(n), nil
}

// OpenAt is [Snapshot.Open] for the plan that has the file at a path.
func (s *Snapshot) OpenAt(path string) (*analysis.Open, error) {
	n := s.graph.At(path)
	if n == nil {
		return nil, fmt.Errorf("%s is not a plan, or is no longer there", path)
	}
	return s.Open(n)
}

// Findings returns all that is wrong with a plan, at the configured severities, and not every fix.
func (s *Snapshot) Findings(n *lineage.Node) []check.Finding {
	return analysis.Findings(n, s, s.scope.Severities(n.Root))
}

// Fixable is [Snapshot.Findings] with every fix.
func (s *Snapshot) Fixable(p *analysis.Open) []check.Finding {
	return p.Findings(s, s.scope.Severities(p.Root))
}

// Now implements [check.World].
func (s *Snapshot) Now() time.Time { return s.Env.Now() }

// Getenv implements [check.World].
func (s *Snapshot) Getenv(variable string) string { return s.Env.Getenv(variable) }

// Settled implements [check.World].
func (s *Snapshot) Settled() bool { return s.graph.Stage() == lineage.Complete && s.facts.sessionsRead }

// Expiry implements [check.World].
func (s *Snapshot) Expiry(n *lineage.Node) (when time.Time, keepAt string, expires bool) {
	return s.scope.Expiry(n.Place, n.ModTime)
}

// LostProgress implements [check.World].
func (s *Snapshot) LostProgress(n *lineage.Node) *plan.Plan {
	if before := s.lost[n.Path]; before != nil && n.Guarded && n.IsBehind(before) {
		return before
	}
	return nil
}

// Skipped lists, by path, what discovery left out and the plans that were unreadable.
func (s *Snapshot) Skipped() []discovery.Skip {
	skipped := slices.Clone(s.listing.Skipped)
	for _, n := range s.graph.Plans() {
		if n.Unreadable != "" {
			skipped = append(skipped, discovery.Skip{Path: n.Path, Why: n.Unreadable})
		}
	}
	slices.SortFunc(skipped, func(a, b discovery.Skip) int { return strings.Compare(a.Path, b.Path) })
	return skipped
}
