package format

import (
	"fmt"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
	"planls/cli/term"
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

type repositoryRecord struct {
	Verdict evidence.Kind  `json:"verdict"`
	Commits []commitRecord `json:"commits"`
	Found   []string       `json:"found"`
	Missing []string       `json:"missing"`
}

type commitRecord struct {
	Hash    string `json:"hash"`
	Date    string `json:"date"`
	Subject string `json:"subject"`
}

func (r repositoryRecord) String() string { return string(r.Verdict) }

// repositoryOf counts a name that is not yet committed as found, since it is there.
func repositoryOf(v evidence.Verdict) *repositoryRecord {
	if v.Kind == evidence.None {
		return nil
	}
	r := &repositoryRecord{v.Kind, []commitRecord{}, append(append([]string{}, v.Found...), v.Uncommitted...), append([]string{}, v.Missing...)}
	for _, commit := range v.Commits {
		r.Commits = append(r.Commits, commitRecord{commit.Hash, Instant(commit.Date()), commit.Subject})
	}
	return r
}

// RecordOf spells a row for programs.
func RecordOf(n ops.Row) PlanRecord {
	decided := n.Status()
	return PlanRecord{
		PentimentoFields{
			ID: n.ID(), Title: n.Label(), Status: decided.Status, Pinned: n.Stored.Pinned(), Intent: n.Intent(),
			Tags: n.Stored.TagNames(), Parent: OrNull(n.ParentID()), Project: OrNull(n.Project()), Source: n.Source,
			Created: n.Created(), Started: Instant(n.Started()), Modified: Instant(n.Modified()),
			Findings: n.FindingCodes(plan.Information), Path: n.Path,
		},
		AddedFields{
			StatusFrom: OrNull(decided.From), State: OrNull(n.State), SupersededBy: OrNull(n.SupersededBy()),
			Progress:   OrNull(progressRecord{n.Progress.Complete, n.Progress.Total}),
			Phases:     OrNull(phasesRecord{n.Phases.Total, n.Phases.Complete, n.Phases.Partial, n.Phases.NotStarted}),
			Repository: repositoryOf(n.Evidence().Verdict), Files: n.Files(),
		},
	}
}

// Plans prints the records of plans, as JSON or TSV.
func Plans(s *term.Screen, format string, c *ops.Snapshot, plans []*lineage.Node) error {
	return Records(s, format, plans, func(n *lineage.Node) PlanRecord { return RecordOf(ops.RowOf(c, n)) })
}
