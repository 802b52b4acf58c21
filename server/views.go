package server

import (
	"maps"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/analysis/status"
	"planls/codeactions"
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
}

type progress struct {
	Done  int32 `json:"done"`
	Total int32 `json:"total"`
}

func progressOf(t status.Tally) progress { return progress{t.Complete, t.Total} }

func (s *server) row(n *lineage.Node) row {
	decided := n.Status()
	r := row{
		URI: s.uriOf(n.Path), Line: n.TitleAt.Start.Line, ID: source.Printable(n.ID()), Title: n.Label(),
		Status: source.Printable(string(decided.Status)), StatusFrom: decided.Name(), State: n.State,
		Intent: source.Printable(string(n.Intent())), Tags: n.Stored.TagNames(), Project: source.Printable(n.Project()),
		Source: string(n.Source), Progress: progressOf(n.Progress),
	}
	for i, tag := range r.Tags {
		r.Tags[i] = source.Printable(tag)
	}
	if count, worst := s.countFindings(n); count > 0 {
		r.Findings, r.Severity = count, severity(worst)
	}
	if when, _, soon := check.ExpiresSoon(n, s.snapshot()); soon {
		r.Expires = when.Format(time.DateOnly)
	}
	_, _, swept := s.snapshot().Expiry(n)
	can := func(operation string, possible bool) {
		if possible && n.Unreadable == "" {
			r.Can = append(r.Can, operation)
		}
	}
	can("set", !n.NoHeader)
	can("keep", swept)
	can("mark", codeactions.CanMark(n) == nil)
	can("rename", codeactions.CanRename(n) == nil)
	can("timeline", n.HasSteps)
	return r
}

func (r *request) planRow(params *planArgument) (*row, error) {
	if n := r.planAt(params.URI); n != nil {
		return new(r.row(n.Node)), nil
	}
	return nil, nil
}

type treeParams struct {
	Filter struct {
		Status  status.Status `json:"status"`
		Intent  status.Intent `json:"intent"`
		Tag     string        `json:"tag"`
		Starred bool          `json:"starred"`
	} `json:"filter"`
}

type tree struct {
	Projects []projectRows `json:"projects"`
	Total    int           `json:"total"`
	Searched []string      `json:"searched"`
}

type projectRows struct {
	Name  string `json:"name"`
	Plans []row  `json:"plans"`
}

func (r *request) tree(params *treeParams) (*tree, error) {
	plans, asked := r.snapshot().Graph().Plans(), params.Filter
	filter := lineage.Filter{Status: asked.Status, Intent: asked.Intent, Starred: asked.Starred}
	if asked.Tag != "" {
		filter.Tags = []string{asked.Tag}
	}
	result := &tree{Total: len(plans)}
	slices.SortStableFunc(plans, func(a, b *lineage.Node) int { return b.Modified().Compare(a.Modified()) })
	byProject := map[string][]*lineage.Node{}
	for _, n := range plans {
		if filter.Matches(n) {
			byProject[n.Project()] = append(byProject[n.Project()], n)
		}
	}
	names := slices.Sorted(maps.Keys(byProject))
	if len(names) > 0 && names[0] == "" {
		names = append(names[1:], "") // plans with no project come last
	}
	for _, name := range names {
		project := projectRows{Name: source.Printable(name), Plans: make([]row, len(byProject[name]))}
		for i, branch := range lineage.Forest(byProject[name]) {
			project.Plans[i] = r.row(branch.Node)
			project.Plans[i].Depth = branch.Depth
		}
		result.Projects = append(result.Projects, project)
	}
	for _, folder := range r.snapshot().Scope().Folders() {
		if !folder.Candidate {
			result.Searched = append(result.Searched, source.Printable(r.snapshot().Env.Abbreviate(folder.String())))
		}
	}
	return result, nil
}
