package corpus

import (
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/status"
	"planls/corpus/disk"
	"planls/corpus/private"
)

// An agent that rewrites a plan from memory leaves its header out. What the user had set is
// therefore noted whenever planls writes a plan, and whenever a hook sees one.

// curation is the part of a plan's block that could not be derived again if it were lost.
type curation struct {
	Title  string
	Fields []edit.Set
	Tags   edit.Tags
}

// curationOf reads the block, and reports whether it holds any choice of the user's.
func curationOf(p *plan.Plan) (c curation, chosen bool) {
	if !p.Stored.HasBlock || p.Title == "" {
		return c, false
	}
	c.Title = p.Title
	for _, field := range p.Stored.Fields {
		switch {
		case field.Foreign, field.InState, field.Value == "" && !field.Blank:
		case field.Key == plan.KeyStatus && !p.Explicit(), field.Key == plan.KeyIntent && p.Stored.Intent() == status.Unset:
		case field.Key == plan.KeyTags, plan.IsBookkeeping(field.Key):
		default:
			c.Fields = append(c.Fields, edit.Set{Key: field.Key, Value: field.Value})
		}
	}
	if !p.Stored.Field(plan.KeyTags).Foreign {
		c.Tags = p.Stored.TagNames()
	}
	// Every backfill stores these two, so they say nothing of the user.
	isChoice := func(f edit.Set) bool { return f.Key != plan.KeyProject && f.Key != plan.KeyCreated }
	return c, len(c.Tags) > 0 || slices.ContainsFunc(c.Fields, isChoice)
}

func (w *Workspace) curationNote(path string) private.Note {
	return w.env.Notes().About("curation", disk.RealPath(path))
}

func (w *Workspace) remember(p *plan.Plan) {
	c, worthKeeping := curationOf(p)
	if note := w.curationNote(p.Path); worthKeeping {
		note.Write(c)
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

// LostCuration is the edits that give a plan back what it had before it lost its block. There are none
// if its title has changed, since an agent may reuse a file for another plan.
func (w *Workspace) LostCuration(p *plan.Plan) (edits []edit.Edit) {
	var before curation
	if p.Stored.HasBlock || p.NoHeader || !w.curationNote(p.Path).Read(&before) || p.Title != before.Title {
		return nil
	}
	for _, field := range before.Fields {
		edits = append(edits, field)
	}
	if len(before.Tags) > 0 {
		edits = append(edits, before.Tags)
	}
	return edits
}
