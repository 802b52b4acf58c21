package corpus

import (
	"strings"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/corpus/disk"
	"planls/corpus/private"
)

// An agent that rewrites a plan from memory leaves its header out. What the user had set is
// therefore noted whenever planls writes a plan, and whenever a hook sees one.

func (w *Workspace) curationNote(path string) private.Note {
	return w.env.Notes().About("curation", disk.RealPath(path))
}

func (w *Workspace) remember(p *plan.Plan) {
	curation, worthKeeping := p.Curation()
	if note := w.curationNote(p.Path); worthKeeping {
		note.Write(curation)
	} else {
		note.Remove()
	}
}

// RememberCuration notes what the user has set in a file's block, or that it now has none.
func (w *Workspace) RememberCuration(path string) {
	file := plan.File{Place: plan.Place{Path: path, Agent: w.scope.InAgentFolder(path)}}
	if file.Text, _ = w.files().Text(path); strings.Contains(file.Text, plan.Block+":") {
		w.remember(read.Plan(file).Plan)
	} else {
		w.curationNote(path).Remove()
	}
}

// LostCuration is the edits that give a plan back what it had before it lost its block.
func (w *Workspace) LostCuration(p *plan.Plan) []edit.Edit {
	var before plan.Curation
	if !w.curationNote(p.Path).Read(&before) {
		return nil
	}
	return before.RestoreTo(p)
}
