package server

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/corpus/ops"
)

// outside is what rows and timelines say of the signals from outside a plan. See docs/protocol.md.
type outside struct {
	Inferred   bool     `json:"inferred,omitzero"`
	Repository *verdict `json:"repository,omitzero"`
}

type verdict struct {
	Verdict    evidence.Kind `json:"verdict"`
	Label      string        `json:"label"`
	Sentence   string        `json:"sentence"`
	LooksBuilt bool          `json:"looksBuilt,omitzero"`
}

func outsideOf(n *lineage.Node) outside {
	o := outside{Inferred: n.Inferred()}
	if shown := n.Evidence(); shown.Kind != evidence.None {
		o.Repository = &verdict{shown.Kind, n.VerdictLabel(), n.Grounds(), n.LooksBuilt()}
	}
	return o
}

type whyParams struct {
	URI    uri.URI `json:"uri"`
	Line   *int    `json:"line"`
	Symbol string  `json:"symbol"`
}

type causeRow struct {
	row
	Reason string `json:"reason"`
}

func (r *request) why(params *whyParams) ([]causeRow, error) {
	question := ops.Why{Symbol: params.Symbol}
	if params.URI != "" {
		question.Path = pathOf(params.URI)
	} else if params.Symbol != "" {
		question.Path = cmp.Or(r.folders...)
	}
	if question.Path == "" {
		return nil, errors.New("name a saved file, or a symbol in a workspace folder")
	}
	if params.Line != nil {
		question.Line = *params.Line + 1
	}
	if err := r.await((*ops.Snapshot).Settled); err != nil {
		return nil, err
	}
	var causes []ops.Cause
	s, rows := r.snapshot(), []causeRow{}
	err := r.aside(func() (err error) {
		causes, err = question.Ask(r, s)
		return err
	})
	for _, cause := range causes {
		if n := r.snapshot().Graph().At(cause.Path); n != nil {
			rows = append(rows, causeRow{r.row(n), cause.Reason})
		}
	}
	return rows, err
}

// verdict adds to a card what the repository shows: the main commits, and the plans related by their code.
func (m *markup) verdict(n *lineage.Node) {
	const mostCommits, mostNames, mostPlans = 3, 5, 3
	var lines []string
	shown := n.Evidence()
	if shown.Kind != evidence.None {
		lines = append(lines, m.text("Repository: ")+m.bold(n.VerdictLabel())+m.text(": "+n.Grounds()))
	}
	for _, commit := range shown.Commits[:min(len(shown.Commits), mostCommits)] {
		lines = append(lines, m.text(commit.Oneline()))
	}
	if len(shown.Missing) > 0 {
		lines = append(lines, m.text("Missing: "+source.FirstOf(shown.Missing, mostNames)))
	}
	related := func(label string, plans []*lineage.Node) {
		links := make([]string, len(plans))
		for i, other := range plans {
			links[i] = m.link(other.Label(), other.Path)
		}
		if len(plans) > 0 {
			lines = append(lines, label+source.FirstOf(links, mostPlans))
		}
	}
	related("Builds on: ", n.BuildsOn())
	related("Built on by: ", n.BaseOf())
	if len(lines) > 0 {
		m.paragraph(lines...)
	}
}

// codeAt follows the name under the cursor into the code. Plans may change meanwhile.
func (r *request) codeAt(c lineage.Cursor) (m evidence.Mention, code ops.Code) {
	if c.In == nil {
		return m, code
	}
	m, found := ops.CodeAt(c.Doc, c.Offset)
	if s := r.snapshot(); found {
		_ = r.aside(func() error {
			code = ops.FindCode(r, s, c.In, m)
			return nil
		})
	}
	return m, code
}

func (r *request) codeLocations(c lineage.Cursor) []protocol.Location {
	_, code := r.codeAt(c)
	if code.File == "" {
		return nil
	}
	start := protocol.Position{Line: uint32(max(code.Line-1, 0))}
	return []protocol.Location{{URI: r.uriOf(code.File), Range: protocol.Range{Start: start, End: start}}}
}

// code says whether a name exists, where, and which commit brought it.
func (m *markup) code(name evidence.Mention, code ops.Code) {
	var lines []string
	switch place := m.link(code.Spelt, code.File); {
	case code.File == "" && (!code.Absent || name.Kind == evidence.Identifier && !code.Known && name.Fenced):
		return
	case code.File == "" && code.Known:
		lines = append(lines, "is no longer in the repository")
	case code.File == "":
		lines = append(lines, "is not in the repository")
	case name.Kind == evidence.Identifier:
		lines = append(lines, fmt.Sprintf("is in %s, line %d", place, code.Line))
	case code.Renamed && code.Spelt == code.Path:
		lines = append(lines, "was renamed to "+place)
	default:
		lines = append(lines, "exists: "+place)
	}
	lines[0] = m.bold(name.Text) + " " + lines[0]
	if commit := code.Brought; commit != nil {
		lines = append(lines, m.text("Added "+commit.Date().Format(time.DateOnly)+" in "+commit.Oneline()))
	}
	m.paragraph(lines...)
}
