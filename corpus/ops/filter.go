package ops

import (
	"cmp"
	"errors"
	"slices"

	"planls/analysis/calendar"
	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/search"
	"planls/analysis/status"
	"planls/codeactions"
)

// AnyFinding stands for every code but those of hints.
const AnyFinding = "any"

// A Filter picks the plans that pass all its tests. A field at its zero value passes any plan, and
// a list passes a plan that has any of its values.
type Filter struct {
	Statuses     []status.Status
	Intents      []status.Intent
	Sources      []plan.Source
	States       []string
	Projects     []string
	Tags         []string // all of them
	Starred      bool
	Open         bool   // see [lineage.Node.IsOpen]
	Expiring     bool   // an agent will delete it within a week
	Finding      string // a code, or [AnyFinding]
	Title        *search.Pattern
	Text         *search.Pattern // for the title and the body, and any other files
	Since, Until string          // as YYYY-MM-DD, both included
	ByCreated    bool            // they test the day of creation, and not that of the last change
}

// Check refuses a tag or a code that no plan could have.
func (f *Filter) Check() error {
	for _, tag := range f.Tags {
		if err := codeactions.CheckTag(tag); err != nil {
			return BadRequest{err}
		}
	}
	switch f.Finding {
	case "", AnyFinding:
		return nil
	case check.UnreadableFile.Code:
		return BadRequest{errors.New("unreadable plans cannot be listed; planls check names them")}
	}
	_, err := CheckFor(f.Finding)
	return badRequest(err)
}

// Select returns the plans that pass, in their order.
func (f *Filter) Select(s *Snapshot, plans []*lineage.Node) []*lineage.Node {
	plans = slices.DeleteFunc(slices.Clone(plans), func(n *lineage.Node) bool {
		r := RowOf(s, n) // the cheap tests come first
		return !f.fieldsMatch(r) || !f.dayMatches(r) || f.Title != nil && !f.Title.MatchString(r.Label()) || !f.findingMatches(r)
	})
	if f.Text != nil {
		return grep(s, plans, f.Text)
	}
	return plans
}

func (f *Filter) fieldsMatch(r Row) bool {
	return (len(f.Statuses) == 0 || allows(f.Statuses, r.Status().Status)) && allows(f.Intents, r.Intent()) && allows(f.Sources, r.Source) &&
		allows(f.States, r.State) && (len(f.Projects) == 0 || allows(f.Projects, r.Project())) && (!f.Starred || r.Intent().Starred()) &&
		(!f.Open || r.IsOpen()) && (!f.Expiring || r.Expires() != "") &&
		!slices.ContainsFunc(f.Tags, func(tag string) bool { return !r.Stored.HasTag(tag) })
}

func allows[W ~string](wanted []W, actual W) bool {
	return len(wanted) == 0 || slices.Contains(wanted, actual)
}

func (f *Filter) dayMatches(r Row) bool {
	if f.Since == "" && f.Until == "" {
		return true
	}
	day := calendar.LocalDay(r.Modified())
	if f.ByCreated {
		day = r.Created()
	}
	return f.Since <= day && day <= cmp.Or(f.Until, day)
}

func (f *Filter) findingMatches(r Row) bool {
	switch f.Finding {
	case "":
		return true
	case AnyFinding:
		return len(r.Findings(plan.Information)) > 0
	}
	return slices.Contains(r.FindingCodes(plan.Hint), f.Finding)
}
