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

func (c *Corpus) curationNote(path string) private.Note {
	return c.Env.Notes().About("curation", disk.RealPath(path))
}

func (c *Corpus) remember(p *plan.Plan) {
	curation, worthKeeping := p.Curation()
	if note := c.curationNote(p.Path); worthKeeping {
		note.Write(curation)
	} else {
		note.Remove()
	}
}

// RememberCuration notes what the user has set in a file's block, or that it now has none.
func (c *Corpus) RememberCuration(path string) {
	file := plan.File{Place: plan.Place{Path: path, Agent: c.scope.InAgentFolder(path)}, Beside: c}
	if file.Text, _ = c.Text(path); strings.Contains(file.Text, plan.Block+":") {
		c.remember(read.Plan(file))
	} else {
		c.curationNote(path).Remove()
	}
}

// LostCuration is the edits that give a plan back what it had before it lost its block.
func (c *Corpus) LostCuration(p *plan.Plan) []edit.Edit {
	var before plan.Curation
	if !c.curationNote(p.Path).Read(&before) {
		return nil
	}
	return before.RestoreTo(p)
}
