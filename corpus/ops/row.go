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
	"planls/analysis/read"
	"planls/codeactions"
	"planls/corpus"
)

// A Row is a plan as every list, record and view shows it: its node, and what only a snapshot can
// add. Nothing is worked out until it is asked for, so a column that is not shown costs nothing.
type Row struct {
	*lineage.Node
	snapshot *Snapshot
}

// RowOf takes a plan and the snapshot that it belongs to.
func RowOf(s *Snapshot, n *lineage.Node) Row { return Row{n, s} }

// Rows works something out for each of many plans, on every core.
func Rows[T any](s *Snapshot, plans []*lineage.Node, of func(Row) T) []T {
	return corpus.Map(plans, func(n *lineage.Node) T { return of(RowOf(s, n)) })
}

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

// Summary is the plan's goal or first sentence, as plain text. It reads the file.
func (r Row) Summary() string {
	text, _ := r.snapshot.Text(r.Path)
	doc, err := read.Document(r.Path, text)
	if err != nil {
		return ""
	}
	return inline.Plain(read.Summary(doc))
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
	can("archive", r.IsOver() && codeactions.CanArchive(r.Node) == nil)
	return operations
}
