package server

import (
	"hash/maphash"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/codeactions"
)

const mostDiagnostics = 500 // in one file; no editor shows more usefully

var publishedSeed = maphash.MakeSeed()

// publish sends the findings of the plan at a path. It skips a repeat unless told otherwise.
func (s *server) publish(u uri.URI, path string, always bool) {
	// This also runs in the background, where a fault in one plan's checks would end the process.
	defer func() {
		if cause := recover(); cause != nil {
			logPanic(cause)
		}
	}()
	diagnostics := []protocol.Diagnostic{}
	if n := s.corpus.Graph().At(path); n != nil {
		findings := s.corpus.Findings(n)
		// Hints are for the author at work: they would swamp an agent or a list of all problems.
		if s.client.agent || s.documents[u] == nil {
			findings = slices.DeleteFunc(findings, func(f plan.Finding) bool { return f.Severity == plan.Hint })
		}
		for _, finding := range findings[:min(len(findings), mostDiagnostics)] {
			diagnostics = append(diagnostics, s.diagnostic(n, finding))
		}
	}
	diagnostics = s.shownDiagnostics(u, diagnostics)
	params := &protocol.PublishDiagnosticsParams{URI: u, Diagnostics: diagnostics}
	before := s.published[u]
	if delete(s.published, u); len(diagnostics) > 0 {
		encoded, _ := protocol.Marshal(diagnostics)
		s.published[u] = maphash.Bytes(publishedSeed, encoded)
	}
	if doc := s.documents[u]; doc != nil {
		params.URI, params.Version = doc.spelt, protocol.NewOptional(doc.version)
	}
	if always || s.published[u] != before {
		s.notify("textDocument/publishDiagnostics", params)
	}
}

// publishOpen brings every open document but one up to date.
func (s *server) publishOpen(except *document) {
	for _, doc := range s.documents {
		if doc != except {
			s.publish(doc.uri, doc.path, false)
		}
	}
}

// publishClosed does so for the closed plans, and clears those that are gone.
func (s *server) publishClosed() {
	for u := range s.published {
		if s.documents[u] == nil && s.corpus.Graph().At(pathOf(u)) == nil {
			s.publish(u, "", false)
		}
	}
	for _, n := range s.corpus.Graph().Files() {
		if s.byPath[n.Path] == nil {
			s.publish(uri.File(n.Path), n.Path, false)
		}
	}
}

func (s *server) diagnostic(n *lineage.Node, finding plan.Finding) protocol.Diagnostic {
	message := finding.Message
	if s.client.agent {
		s.corpus.Expand(n)
		message += ". " + codeactions.Advice(n, finding)
	}
	if s.client.warningsAsErrors && finding.Severity == plan.Warning {
		finding.Severity = plan.Error
	}
	diagnostic := protocol.Diagnostic{
		Range:    s.rangeOf(finding.At),
		Severity: severity(finding.Severity),
		Code:     protocol.String(finding.Code),
		Source:   protocol.NewOptional("planls"),
		Message:  protocol.String(message),
	}
	for _, related := range finding.Related {
		diagnostic.RelatedInformation = append(diagnostic.RelatedInformation,
			protocol.DiagnosticRelatedInformation{Location: s.location(related.Path, related.At), Message: related.Message})
	}
	return diagnostic
}

// severity counts down from the worst, where ours counts up.
func severity(s plan.Severity) protocol.DiagnosticSeverity {
	return protocol.DiagnosticSeverityError + protocol.DiagnosticSeverity(plan.Error-s)
}

func (r *request) publishAll(*none) (any, error) {
	if err := r.await(r.corpus.Settled); err != nil {
		return nil, err
	}
	r.checkAll = true
	r.publishClosed()
	var count struct {
		Plans    int `json:"plans"`
		Findings int `json:"findings"`
	}
	for _, n := range r.corpus.Graph().Plans() {
		shown, _ := r.countFindings(n)
		count.Plans, count.Findings = count.Plans+1, count.Findings+shown
	}
	return count, nil
}

// countFindings counts a plan's findings with its companions', and leaves hints out.
func (s *server) countFindings(n *lineage.Node) (count int, worst plan.Severity) {
	for _, file := range n.WithCompanions() {
		for _, finding := range s.corpus.Findings(file) {
			if finding.Severity > plan.Hint {
				count, worst = count+1, max(worst, finding.Severity)
			}
		}
	}
	return count, worst
}
