package plan

import (
	"slices"

	"planls/analysis/edit"
	"planls/analysis/status"
)

// Curation is the part of a plan's block that could not be derived again if it were lost.
type Curation struct {
	Title  string
	Fields []edit.Set
	Tags   edit.Tags
}

// Curation reads the block, and reports whether it holds any choice of the user's.
func (p *Plan) Curation() (c Curation, chosen bool) {
	if !p.Stored.HasBlock || p.Title == "" {
		return c, false
	}
	c.Title = p.Title
	for _, field := range p.Stored.Fields {
		switch {
		case field.Foreign, field.Aside, field.Value == "" && !field.Blank:
		case field.Key == KeyStatus && !p.Explicit(), field.Key == KeyIntent && p.Stored.Intent() == status.Unset:
		case field.Key == KeyTags, IsBookkeeping(field.Key):
		default:
			c.Fields = append(c.Fields, edit.Set{Key: field.Key, Value: field.Value})
		}
	}
	if !p.Stored.Field(KeyTags).Foreign {
		c.Tags = p.Stored.TagNames()
	}
	// Every backfill stores these two, so they say nothing of the user.
	isChoice := func(f edit.Set) bool { return f.Key != KeyProject && f.Key != KeyCreated }
	return c, len(c.Tags) > 0 || slices.ContainsFunc(c.Fields, isChoice)
}

// RestoreTo is the edits that put the curation into a plan that has no block. There are none
// if its title has changed, since an agent may reuse a file for another plan.
func (c Curation) RestoreTo(p *Plan) (edits []edit.Edit) {
	if p.Stored.HasBlock || p.NoHeader || p.Title != c.Title {
		return nil
	}
	for _, field := range c.Fields {
		edits = append(edits, field)
	}
	if len(c.Tags) > 0 {
		edits = append(edits, c.Tags)
	}
	return edits
}
