package server

import (
	"hash/maphash"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus/ops"
)

const mostDiagnostics = 500 // in one file; no editor shows more usefully

var publishedSeed = maphash.MakeSeed()

// publish sends the findings of the plan at a path. It skips a repeat unless told otherwise.
func (s *server) publish(u uri.URI, path string, always bool) {
	// This also runs in the background, where a fault in one plan's checks would end the process.
	defer func() { logPanic(recover()) }()
	diagnostics := []protocol.Diagnostic{}
	if n := s.snapshot().Graph().At(path); n != nil {
		findings := slices.DeleteFunc(s.findings(n), func(f check.Finding) bool { return f.At.Path != path })
		// Hints are for the author at work: they would swamp an agent or a list of all problems.
		if s.client.agent || s.documents[u] == nil {
			findings = slices.DeleteFunc(findings, func(f check.Finding) bool { return f.Severity == plan.Hint })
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

// findings come with their fixes for an agent, which is told of those in words.
func (s *server) findings(n *lineage.Node) []check.Finding {
	if s.client.agent {
		if p, err := s.snapshot().Open(n); err == nil {
			return s.snapshot().Fixable(p)
		}
	}
	return s.snapshot().Findings(n)
}

// publishOpen brings every open document but one up to date.
func (s *server) publishOpen(except *document) {
	for _, doc := range s.documents {
		if doc != except {
			s.publish(doc.uri, doc.path, false)
		}
	}
}

func (s *server) diagnostic(n *lineage.Node, finding check.Finding) protocol.Diagnostic {
	message := finding.Message
	if s.client.agent {
		message += ". " + ops.Finding{Finding: finding, Plan: n}.Advice()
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
			protocol.DiagnosticRelatedInformation{Location: s.location(related.At), Message: related.Message})
	}
	return diagnostic
}

// severity counts down from the worst, where ours counts up.
func severity(s plan.Severity) protocol.DiagnosticSeverity {
	return protocol.DiagnosticSeverityError + protocol.DiagnosticSeverity(plan.Error-s)
}
