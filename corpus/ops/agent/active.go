package agent

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// An activePlan is the one that a convention keeps active. Its plan is read when it is first asked for.
type activePlan struct {
	convention.Active
	source  plan.Source
	whyNone error
	open    func() (*analysis.Open, error) // nil, with no error, if there is no plan
}

var errMuted = errors.New("PLANNING_DISABLED is set")

func (s *Session) activePlans() []*activePlan {
	if s.active != nil {
		return s.active
	}
	for _, c := range analysis.Conventions {
		chooser, ok := c.(convention.Chooser)
		if !ok {
			continue
		}
		p := &activePlan{source: c.Source(), whyNone: errMuted}
		if !Muted(s.env) {
			p.Active, p.whyNone = chooser.Active(s.Session)
		}
		p.open = sync.OnceValues(func() (*analysis.Open, error) {
			if p.whyNone != nil {
				return nil, nil //nolint:nilerr // having no plan in play is no failure
			}
			opened, err := s.Take(p.Place, p.source)
			if opened != nil && isSetAside(opened.Plan) {
				opened, p.whyNone = nil, convention.Absent(p.Path+" is abandoned, superseded or pinned as complete")
			}
			return opened, err
		})
		s.active = append(s.active, p)
	}
	return s.active
}

// Take reads afresh a convention's plan, whether or not discovery would find it. A candidate that
// is not the convention's gives neither a plan nor an error.
func (s *Session) Take(place plan.Place, source plan.Source) (*analysis.Open, error) {
	switch p := s.workspace.Take(place); {
	case p != nil && p.Source == source && p.Parsed.Reading != nil:
		return p, nil
	case place.Candidate:
		return nil, nil
	case p != nil && p.Unreadable != "":
		return nil, fmt.Errorf("could not read %s: %s", place.Path, p.Unreadable)
	}
	return nil, fmt.Errorf("%s is not a %s plan", place.Path, source)
}

// isSetAside reports whether the user has closed a plan, whatever its steps say.
func isSetAside(p *plan.Plan) bool {
	return p.Intent() == status.Abandoned || p.Status().Status == status.Superseded || p.Explicit() && p.IsOver()
}

func (p *activePlan) exists() bool {
	opened, _ := p.open()
	return opened != nil
}

// firstReading finds the plan that is in play at each turn and whose reading is an R. The plan is nil if there is none.
func firstReading[R any](s *Session) (reading R, found *analysis.Open, err error) {
	for _, p := range s.activePlans() {
		if !p.EachTurn {
			continue
		}
		opened, failure := p.open()
		if err = errors.Join(err, failure); opened != nil {
			if reading, ok := opened.Parsed.Reading.(R); ok {
				return reading, opened, err
			}
		}
	}
	return reading, nil, err
}

// journal lists the files in which the progress of the plans in play is kept.
func (s *Session) journal() (paths []string) {
	for _, p := range s.activePlans() {
		if !slices.Contains(paths, p.Path) && p.exists() {
			paths = append(paths, p.Journal...)
		}
	}
	return paths
}

// WhyNone says why no plan is in play.
func (s *Session) WhyNone() (err error) {
	for _, p := range s.activePlans() {
		err = cmp.Or(err, p.whyNone)
	}
	return err
}

// Explain says what a session that started here would be shown. Spell writes a plan's path.
func (s *Session) Explain(spell func(path string) string) (remarks []convention.Remark) {
	for _, p := range s.activePlans() {
		opened, err := p.open()
		err = cmp.Or(err, p.whyNone)
		if _, unused := errors.AsType[convention.Absent](err); err != nil && !unused {
			remarks = append(remarks, convention.Remark{Subject: string(p.source), Detail: "nothing is restored: " + err.Error(), Fault: !Muted(s.env)})
		}
		if errors.Is(err, errMuted) {
			break
		}
		if opened != nil {
			for _, remark := range opened.Parsed.Reading.(convention.Briefer).Explain(s.workspace.Confined(p.Root), s.Getenv) {
				remark.Subject = cmp.Or(remark.Subject, spell(p.Path))
				remarks = append(remarks, remark)
			}
		}
	}
	return remarks
}

// AtHand finds the plan of one convention that a command means when it is given none, or nil.
func (s *Session) AtHand(c convention.Convention) (*lineage.Node, error) {
	chooser, ok := c.(convention.Chooser)
	if !ok {
		return nil, nil
	}
	paths, err := chooser.AtHand(s.Session)
	for _, path := range paths {
		if !s.workspace.Snapshot().Exists(path) {
			continue
		}
		path, _ = s.workspace.Find(path)
		if n := s.workspace.Snapshot().Graph().At(path); n != nil && n.Source == c.Source() {
			return n, nil
		}
	}
	return nil, err
}

// PlanAtHand is the last changed of the conventions' plans at hand, or else of the project's plans
// with steps. It is nil if there is none.
func (s *Session) PlanAtHand() (*lineage.Node, error) {
	var found []*lineage.Node
	for _, c := range analysis.Conventions {
		if n, err := s.AtHand(c); err != nil {
			return nil, err
		} else if n != nil {
			found = append(found, n)
		}
	}
	if len(found) == 0 {
		s.workspace.ReadAll()
		root := s.Project(s.Dir)
		found = slices.DeleteFunc(s.workspace.Snapshot().Graph().Plans(), func(n *lineage.Node) bool { return !n.HasSteps || n.Root != root })
	}
	if len(found) == 0 {
		return nil, nil
	}
	return slices.MaxFunc(found, func(a, b *lineage.Node) int { return a.ModTime.Compare(b.ModTime) }), nil
}
