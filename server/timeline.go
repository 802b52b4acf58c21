package server

import (
	"go.lsp.dev/uri"

	"planls/analysis/inline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// timeline is described in docs/protocol.md.
type timeline struct {
	URI        uri.URI           `json:"uri"`
	Title      string            `json:"title"`
	Status     string            `json:"status"`
	Progress   progress          `json:"progress,omitzero"`
	Sections   []timelineSection `json:"sections"`
	Spans      []inline.Span     `json:"spans"`
	StatusFrom string            `json:"statusFrom,omitzero"`
	outside
}

type timelineSection struct {
	progress
	Title     string             `json:"title"`
	URI       uri.URI            `json:"uri,omitzero"`
	Line      int32              `json:"line"`
	Stage     plan.Stage         `json:"stage"`
	Date      string             `json:"date,omitzero"`
	Goal      string             `json:"goal,omitzero"`
	Verified  bool               `json:"verified,omitzero"`
	Steps     []timelineStep     `json:"steps"`
	Evidence  []timelineEvidence `json:"evidence,omitempty"`
	Spans     []inline.Span      `json:"spans"`
	GoalSpans []inline.Span      `json:"goalSpans,omitempty"`
}

type timelineStep struct {
	Text    string        `json:"text"`
	Line    int32         `json:"line"`
	Stage   plan.Stage    `json:"stage"`
	Group   string        `json:"group,omitzero"`
	Label   string        `json:"label,omitzero"`
	Depth   int           `json:"depth"`
	Dropped bool          `json:"dropped,omitzero"`
	Spans   []inline.Span `json:"spans"`
}

type timelineEvidence struct {
	Goal       string        `json:"goal"`
	Proof      string        `json:"proof"`
	Achieved   string        `json:"achieved"`
	Line       int32         `json:"line"`
	Met        *bool         `json:"met,omitzero"`
	Spans      []inline.Span `json:"spans"`
	ProofSpans []inline.Span `json:"proofSpans"`
}

func (r *request) timeline(params *planArgument) (*timeline, error) {
	n := r.planToDraw(params.URI)
	if n == nil {
		return nil, nil
	}
	text := source.Printable
	result := &timeline{URI: r.uriOf(n.Path), Title: n.Label(), Status: text(string(n.Status().Status)), Progress: progressOf(n.Progress)}
	result.Spans, result.StatusFrom, result.outside = inline.Spans(n.Label()), n.Status().Name(), outsideOf(n.Node)
	for _, staged := range n.Timeline(n.Status().Status) {
		line := func(s source.Span) int32 { return staged.Doc.Lines.Position(s.Start).Line }
		section := timelineSection{
			progress: progressOf(plan.Count(staged.Steps)), Title: text(staged.Title), Line: line(staged.Heading),
			Stage: staged.Stage, Date: text(staged.Date), Goal: text(staged.Goal), Verified: staged.Verified,
			Spans: inline.Spans(staged.Title), GoalSpans: inline.Spans(staged.Goal),
		}
		if staged.Doc != n.Doc {
			section.URI = r.uriOf(staged.Doc.Path)
		}
		depths := plan.Depths(staged.Steps)
		for i, step := range staged.Steps {
			whole := step.Whole()
			section.Steps = append(section.Steps, timelineStep{
				Text: text(whole), Line: line(step.Line), Stage: staged.StepStages[i], Group: text(step.Group), Label: text(step.Label),
				Depth: depths[i], Dropped: step.Dropped, Spans: inline.Spans(whole),
			})
		}
		for _, row := range staged.Evidence {
			section.Evidence = append(section.Evidence, timelineEvidence{
				Goal: text(row.Goal), Proof: text(row.Proof), Achieved: text(row.Achieved), Line: line(row.Row),
				Met: row.Met(), Spans: inline.Spans(row.Goal), ProofSpans: inline.Spans(row.Proof),
			})
		}
		result.Sections = append(result.Sections, section)
	}
	return result, nil
}
