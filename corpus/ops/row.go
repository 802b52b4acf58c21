package ops

import (
	"slices"
	"time"

	"planls/analysis/agenda"
	"planls/analysis/calendar"
	"planls/analysis/check"
	"planls/analysis/inline"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/codeactions"
)

// A Row is a plan as every list, record and view shows it: its node, and what only a snapshot can
// add. Nothing is worked out until it is asked for, so a column that is not shown costs nothing.
type Row struct {
	*lineage.Node
	snapshot *Snapshot
}

// RowOf takes a plan and the snapshot that it belongs to.
func RowOf(s *Snapshot, n *lineage.Node) Row { return Row{n, s} }

// Findings lists those of at least a severity.
func (r Row) Findings(least plan.Severity) (findings []Finding) {
	for _, f := range r.snapshot.Findings(r.Node) {
		if f.Severity >= least {
			findings = append(findings, Finding{f, r.Node})
		}
	}
	return findings
}

// FindingCodes lists the codes of [Row.Findings], sorted and once each.
func (r Row) FindingCodes(least plan.Severity) []string {
	codes := []string{}
	for _, f := range r.Findings(least) {
		codes = append(codes, f.Code)
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

// Age says how long ago the plan changed, as in "3d".
func (r Row) Age() string { return calendar.Age(r.Modified(), r.snapshot.Now()) }

// Idle is [Row.Age], or how long ago its work was last committed if that is less.
func (r Row) Idle() string { return calendar.Age(agenda.LastActive(r.Node), r.snapshot.Now()) }

// Group is where "next" shows the plan, or "" if it is not open.
func (r Row) Group() agenda.Group { return agenda.GroupOf(r.Node, r.snapshot) }

// Next is the next step of an open plan, as plain text, or "".
func (r Row) Next() string {
	if !r.IsOpen() {
		return ""
	}
	return inline.Plain(r.NextStep)
}

// Expires is the day from which an agent will delete the plan, if that is within a week, or else "".
func (r Row) Expires() string {
	if when, _, soon := check.ExpiresSoon(r.Node, r.snapshot); soon {
		return when.Format(time.DateOnly)
	}
	return ""
}

// Can names the operations that apply to the plan.
func (r Row) Can() (operations []string) {
	can := func(operation string, possible bool) {
		if possible && r.Unreadable == "" {
			operations = append(operations, operation)
		}
	}
	_, _, swept := r.snapshot.Expiry(r.Node)
	can("set", true)
	can("keep", swept)
	can("mark", codeactions.CanMark(r.Node) == nil)
	can("rename", CanRename(r.Node) == nil)
	can("timeline", r.HasSteps)
	can("archive", codeactions.IsOver(r.Node) && codeactions.CanArchive(r.Node) == nil)
	return operations
}
