package server

import (
	"strings"

	"go.lsp.dev/protocol"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/ops"
)

func (r *request) inlayHint(params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	n := r.shownAt(params.TextDocument.URI)
	if n == nil {
		return nil, nil
	}
	var hints []protocol.InlayHint
	text, visible := n.file.Text, r.span(n.file.Lines, params.Range)
	add := func(offset int, label string) {
		if offset < len(text) && text[offset] == '`' {
			offset++
		}
		hints = append(hints, protocol.InlayHint{
			Position: r.position(n.file.Lines.Position(offset)), Label: protocol.String(source.Printable(label)), PaddingLeft: new(true),
		})
	}
	for _, o := range n.OccurrencesIn(n.file, visible) {
		// A link has a text of its own, and so does a file name that is that text.
		if end := o.At.Span().End; o.Form != lineage.AsLink && o.Target.Path != n.Path && o.File == o.Target.Path && !endsLinkText(text[end:]) {
			add(end, shorten(o.Target.Label())+" · "+string(o.Target.Status().Status))
		}
	}
	for _, name := range ops.Missing(n.Node, n.file) {
		if name.Touches(visible) {
			add(name.End, "missing")
		}
	}
	for _, section := range r.shownSections(params.TextDocument.URI, n) {
		if section.Named && len(section.Steps) > 0 && section.Heading.Touches(visible) {
			add(source.LineAt(text, section.Heading.Start).End, plan.Count(section.Steps).Fraction())
		}
	}
	return hints, nil
}

func endsLinkText(after string) bool { return strings.HasPrefix(strings.TrimPrefix(after, "`"), "](") }

// shorten cuts a title for a place that it shares with other things.
func shorten(title string) string {
	const most = 48
	return source.Clip(title, most)
}
