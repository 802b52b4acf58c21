package server

import (
	"fmt"
	"path/filepath"
	"strings"

	"go.lsp.dev/protocol"

	"planls/analysis/cite"
	"planls/analysis/inline"
	"planls/analysis/source"
	"planls/analysis/status"
)

// cited is the task or requirement whose id is under the cursor.
func (r *request) cited(params protocol.TextDocumentPositionParams) (cite.Target, bool) {
	shown := r.shownAt(params.TextDocument.URI)
	if shown == nil {
		return cite.Target{}, false
	}
	return shown.Labels(r.snapshot().Confined(shown.Root)).At(shown.file.Path, r.offset(shown.file.Lines, params.Position))
}

func (r *request) locations(labels cite.Labels) (locations []protocol.Location) {
	for _, l := range labels {
		locations = append(locations, r.location(l.At()))
	}
	return locations
}

// citation quotes what is cited, or at a definition lists the steps that cite it.
func (m *markup) citation(t cite.Target) {
	const most, longest = 8, 600
	var entries []string
	if t.Role != cite.Defines {
		for _, l := range t.Definitions {
			place := m.link(fmt.Sprintf("%s:%d", filepath.Base(l.Doc.Path), l.At().Start.Line+1), l.Doc.Path)
			entries = append(entries, place+" "+m.text(source.Clip(inline.Plain(strings.Join(strings.Fields(l.Says()), " ")), longest)))
		}
	} else if steps := t.Steps(); len(steps) > 0 {
		m.paragraph(m.bold(t.String()) + " is cited by:")
		for _, step := range steps {
			state := "open"
			if step.Status == status.Complete {
				state = "done"
			}
			entries = append(entries, m.text(source.Clip(inline.Plain(step.Text), longest/4)+" · "+state))
		}
	}
	if len(entries) > most {
		entries = append(entries[:most], fmt.Sprintf("… %d more", len(entries)-most))
	}
	for _, entry := range entries {
		if t.Role == cite.Defines {
			m.item(0, entry)
		} else {
			m.paragraph(entry)
		}
	}
}
