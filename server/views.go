package server

import (
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/agenda"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
	"planls/corpus/ops"
)

// The requests here feed an editor's list of plans. They are described in docs/protocol.md.

type row struct {
	URI        uri.URI                     `json:"uri"`
	Line       int32                       `json:"line"`
	Depth      int                         `json:"depth"`
	ID         string                      `json:"id"`
	Title      string                      `json:"title"`
	Status     string                      `json:"status"`
	StatusFrom string                      `json:"statusFrom,omitzero"`
	State      string                      `json:"state,omitzero"`
	Intent     string                      `json:"intent"`
	Tags       []string                    `json:"tags,omitempty"`
	Project    string                      `json:"project,omitzero"`
	Source     string                      `json:"source"`
	Progress   progress                    `json:"progress,omitzero"`
	Findings   int                         `json:"findings,omitzero"`
	Severity   protocol.DiagnosticSeverity `json:"severity,omitzero"`
	Expires    string                      `json:"expires,omitzero"`
	Can        []string                    `json:"can"`
	Open       bool                        `json:"open"`
	Modified   string                      `json:"modified"`
	Age        string                      `json:"age"`
	NextStep   string                      `json:"nextStep,omitzero"`
	Group      agenda.Group                `json:"group,omitzero"`
	outside
}

type progress struct {
	Done  int32 `json:"done"`
	Total int32 `json:"total"`
}

func progressOf(t status.Tally) progress { return progress{t.Complete, t.Total} }

func (s *server) row(n *lineage.Node) row { return s.rowOf(ops.RowOf(s.snapshot(), n)) }

func (s *server) rows(plans []*lineage.Node) []row { return ops.Rows(s.snapshot(), plans, s.rowOf) }

// rowOf may be called from several goroutines at once.
func (s *server) rowOf(n ops.Row) row {
	decided := n.Status()
	r := row{
		URI: s.uriOf(n.Path), Line: n.TitleAt.Start.Line, ID: source.Printable(n.ID()), Title: n.Label(),
		Status: source.Printable(string(decided.Status)), StatusFrom: decided.Name(), State: n.State,
		Intent: source.Printable(string(n.Intent())), Tags: n.Stored.TagNames(), Project: source.Printable(n.Project()),
		Source: string(n.Source), Progress: progressOf(n.Progress), Expires: n.Expires(), Can: n.Can(),
		Open: n.IsOpen(), Modified: n.Modified().UTC().Format(time.RFC3339), Age: n.Age(), NextStep: n.Next(), Group: n.Group(),
		outside: outsideOf(n.Node),
	}
	for i, tag := range r.Tags {
		r.Tags[i] = source.Printable(tag)
	}
	worst := plan.Hint
	for _, f := range n.Findings(plan.Information) {
		worst = max(worst, f.Severity)
		r.Findings, r.Severity = r.Findings+1, severity(worst)
	}
	return r
}

func (r *request) planRow(params *planArgument) (*row, error) {
	if n := r.planAt(params.URI); n != nil {
		return new(r.row(n.Node)), nil
	}
	return nil, nil
}

type treeParams struct {
	reach
	Filter struct {
		Status   status.Status `json:"status"`
		Intent   status.Intent `json:"intent"`
		Tag      string        `json:"tag"`
		Starred  bool          `json:"starred"`
		Open     bool          `json:"open"`
		Project  string        `json:"project"`
		Expiring bool          `json:"expiring"`
	} `json:"filter"`
}

type tree struct {
	Projects []projectRows `json:"projects"`
	Total    int           `json:"total"`
	Searched []string      `json:"searched"`
}

type projectRows struct {
	Name    string `json:"name"`
	Plans   []row  `json:"plans"`
	Current bool   `json:"current,omitzero"`
}

func (r *request) tree(params *treeParams) (*tree, error) {
	view, err := r.view(params.reach)
	if err != nil {
		return nil, err
	}
	plans, asked := view.Plans(), params.Filter
	filter := ops.Filter{
		Statuses: listOf(asked.Status), Intents: listOf(asked.Intent), Tags: listOf(asked.Tag), Projects: listOf(asked.Project),
		Starred: asked.Starred, Open: asked.Open, Expiring: asked.Expiring,
	}
	result := &tree{Total: len(plans)}
	plans = filter.Select(r.snapshot(), plans)
	ops.NewestFirst(plans)
	for _, group := range view.ByProject(plans) {
		forest := lineage.Forest(group.Plans)
		for i, branch := range forest {
			group.Plans[i] = branch.Node
		}
		rows := r.rows(group.Plans)
		for i, branch := range forest {
			rows[i].Depth = branch.Depth
		}
		result.Projects = append(result.Projects, projectRows{source.Printable(group.Name), rows, group.Current})
	}
	for _, folder := range ops.Searched(r.snapshot()) {
		result.Searched = append(result.Searched, source.Printable(r.snapshot().Env.Abbreviate(folder.String())))
	}
	return result, nil
}

// listOf holds a word, or is empty if that is.
func listOf[W ~string](word W) []W {
	if word == "" {
		return nil
	}
	return []W{word}
}
