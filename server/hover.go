package server

import (
	"strings"
	"time"

	"go.lsp.dev/protocol"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

func (r *request) hover(params *protocol.HoverParams) (*protocol.Hover, error) {
	c := r.cursor(params.TextDocumentPositionParams)
	if c.In == nil {
		return nil, nil
	}
	m := &markup{server: r.server}
	if target, ok := r.cited(params.TextDocumentPositionParams); ok {
		if m.citation(target); m.Len() > 0 {
			return &protocol.Hover{Contents: m.content(), Range: new(r.rangeOf(target.At()))}, nil
		}
	}
	at := m.explainWord(c)
	if c.Subject != nil {
		m.card(c.Subject, c.File)
		at = c.At
	}
	if m.Len() == 0 {
		name, code := r.codeAt(c)
		m.code(name, code)
		at = c.Doc.Locate(name.Span)
	}
	if m.Len() == 0 {
		return nil, nil
	}
	return &protocol.Hover{Contents: m.content(), Range: new(r.rangeOf(at))}, nil
}

// explainWord says what the status word, key or commit under the cursor means, and where it is.
func (m *markup) explainWord(c lineage.Cursor) plan.Location {
	n, here := c.In, source.At(c.Offset)
	explain := func(word, meaning string) {
		if meaning != "" {
			m.paragraph(m.bold(word) + ": " + m.text(meaning))
		}
	}
	for _, listed := range n.Commits {
		if commit := m.snapshot().Commit(n, listed.Hash); commit != nil && listed.At.Path == c.Doc.Path && listed.At.Span().Touches(here) {
			m.paragraph(m.bold(commit.Subject), m.text("Committed "+commit.Date.Format(time.DateOnly)))
			return listed.At
		}
	}
	key, _, _ := strings.Cut(strings.TrimSpace(source.LineAt(c.Doc.Text, c.Offset).In(c.Doc.Text)), ":")
	switch declared := n.Declared; {
	case c.Field.Key == plan.KeyStatus:
		explain(c.Field.Value, n.Stored.Status().Meaning())
	case c.Field.Key == plan.KeyIntent:
		explain(c.Field.Value, status.Intent(c.Field.Value).Meaning())
	case declared.Status != "" && declared.At != n.TitleAt && declared.At.Path == c.Doc.Path && declared.At.Span().Touches(here) && !c.Reference:
		explain(string(declared.Status), declared.Status.Meaning())
		return declared.At
	case c.Doc.Header.Inside.Contains(c.Offset) && !c.Reference && n.Stored.Field(key).Ours():
		explain(key, plan.KeyMeaning(key))
	}
	return c.At
}
