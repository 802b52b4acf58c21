package format

import (
	"fmt"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
	"planls/corpus/ops"
)

// A PlanRecord is a plan in JSON and TSV: pentimento's fields in its order, and then ours.
type PlanRecord struct {
	PentimentoFields
	AddedFields
}

// PentimentoFields are those that pentimento prints too.
type PentimentoFields struct {
	ID       string        `json:"id"`
	Title    string        `json:"title"`
	Status   status.Status `json:"status"`
	Pinned   bool          `json:"pinned"`
	Intent   status.Intent `json:"intent"`
	Tags     []string      `json:"tags"`
	Parent   *string       `json:"parent"`
	Project  *string       `json:"project"`
	Source   plan.Source   `json:"source"`
	Created  string        `json:"created"`
	Started  string        `json:"started"`
	Modified string        `json:"modified"`
	Findings []string      `json:"findings"`
	Path     string        `json:"path"`
}

// AddedFields are our own. New ones go last.
type AddedFields struct {
	StatusFrom   *string           `json:"status_from"`
	State        *string           `json:"state"`
	SupersededBy *string           `json:"superseded_by"`
	Progress     *progressRecord   `json:"progress"`
	Phases       *phasesRecord     `json:"phases"`
	Repository   *repositoryRecord `json:"repository"`
	Files        []string          `json:"files"`
}

type progressRecord struct {
	Done  int32 `json:"done"`
	Total int32 `json:"total"`
}

func (p progressRecord) String() string { return fmt.Sprintf("%d of %d", p.Done, p.Total) }

type phasesRecord struct {
	Total      int32 `json:"total"`
	Complete   int32 `json:"complete"`
	InProgress int32 `json:"in_progress"`
	Pending    int32 `json:"pending"`
}

func (p phasesRecord) String() string { return progressRecord{p.Complete, p.Total}.String() }

// RecordOf spells a row for programs.
func RecordOf(n ops.Row) PlanRecord {
	decided := n.Status()
	return PlanRecord{
		PentimentoFields{
			ID: n.ID(), Title: n.Label(), Status: decided.Status, Pinned: n.Stored.Pinned(), Intent: n.Intent(),
			Tags: n.Stored.TagNames(), Parent: orNull(n.ParentID()), Project: orNull(n.Project()), Source: n.Source,
			Created: n.Created(), Started: Instant(n.Started()), Modified: Instant(n.Modified()),
			Findings: n.FindingCodes(plan.Information), Path: n.Path,
		},
		AddedFields{
			StatusFrom: orNull(decided.From), State: orNull(n.State), SupersededBy: orNull(n.SupersededBy()),
			Progress:   orNull(progressRecord{n.Progress.Complete, n.Progress.Total}),
			Phases:     orNull(phasesRecord{n.Phases.Total, n.Phases.Complete, n.Phases.Partial, n.Phases.NotStarted}),
			Repository: repositoryOf(n.Evidence().Verdict), Files: n.Files(),
		},
	}
}

// RecordsOf is [RecordOf] for each plan.
func RecordsOf(c *ops.Snapshot, plans []*lineage.Node) []PlanRecord {
	records := make([]PlanRecord, len(plans))
	for i, n := range plans {
		records[i] = RecordOf(ops.RowOf(c, n))
	}
	return records
}
