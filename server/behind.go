package server

import (
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/plan"
	"planls/corpus/buffer"
)

// When a buffer is behind its file, the plan is what the disk says, but the client still counts
// positions in the buffer's text. The functions here go between the two.

// compareBuffers looks at the files of the given buffers, or of all. It comes before any change.
func (s *server) compareBuffers(paths ...string) {
	if s.corpus.CompareBuffers(paths...) {
		s.Changed(nil)
	}
}

// behind returns the document at a URI if it is behind its file.
func (s *server) behind(u uri.URI) *document {
	if doc := s.documents[u]; doc != nil && s.corpus.BufferState(doc.path) == buffer.Behind {
		return doc
	}
	return nil
}

// shownAt is [server.planAt] for the text that the client shows. Take positions from it, and no facts.
func (s *server) shownAt(u uri.URI) *planFile {
	doc := s.behind(u)
	if doc == nil {
		return s.planAt(u)
	}
	return fileOf(s.corpus.Shown(doc.path), doc.path)
}

// mapRange finds a range of one text in another. It fails if the range's lines have changed.
func mapRange(lines buffer.LineMap, r protocol.Range) (protocol.Range, bool) {
	start, hasStart := lines.Find(int(r.Start.Line))
	end, hasEnd := lines.Find(int(r.End.Line))
	sameHeight := end-start == int(r.End.Line)-int(r.Start.Line)
	r.Start.Line, r.End.Line = uint32(start), uint32(end)
	return r, hasStart && hasEnd && sameHeight
}

// rangeInPlan finds a range of the client's text in the plan at a URI.
func (s *server) rangeInPlan(u uri.URI, n *planFile, r protocol.Range) (protocol.Range, bool) {
	if doc := s.behind(u); doc != nil {
		return mapRange(buffer.MapLines(doc.text, n.file.Text), r)
	}
	return r, true
}

// shownDiagnostics moves a plan's diagnostics to their places in the client's text, and drops
// those about lines that it lacks.
func (s *server) shownDiagnostics(u uri.URI, diagnostics []protocol.Diagnostic) []protocol.Diagnostic {
	doc := s.behind(u)
	if doc == nil || len(diagnostics) == 0 {
		return diagnostics
	}
	text, _ := s.snapshot().Text(doc.path)
	lines, kept := buffer.MapLines(text, doc.text), diagnostics[:0]
	for _, d := range diagnostics {
		var found bool
		if d.Range, found = mapRange(lines, d.Range); found {
			kept = append(kept, d)
		}
	}
	return kept
}

// shownSections is the plan's sections, each at the place of its namesake in the client's text.
func (s *server) shownSections(u uri.URI, shown *planFile) (sections []plan.Section) {
	if s.behind(u) == nil {
		return shown.file.Sections
	}
	n := s.planAt(u)
	if n == nil {
		return nil
	}
	rest := n.file.Sections
	for _, place := range shown.file.Sections {
		if i := slices.IndexFunc(rest, func(s plan.Section) bool { return s.Title == place.Title }); i >= 0 {
			section := rest[i]
			section.Heading, section.Span = place.Heading, place.Span
			sections, rest = append(sections, section), rest[i+1:]
		}
	}
	return sections
}
