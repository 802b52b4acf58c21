package lineage

import (
	"slices"

	"planls/analysis/plan"
)

// Reconsidered is [Graph.With] in another world or at another stage, as when the
// transcripts have been read.
func (g *Graph) Reconsidered(world World, stage Stage, changed ...File) *Graph {
	next := g.With(changed...)
	next.world, next.stage, next.links = world, stage, newLinkMemo(len(g.names))
	return next
}

// With returns a graph in which some files are replaced by later versions at the same places.
func (g *Graph) With(changed ...File) *Graph {
	next := new(*g)
	next.files, next.nodes = slices.Clone(g.files), make(nodePages, len(g.files))
	var restated []int32
	reconsider := g.stage < Complete // comparing would mean reading
	for _, f := range changed {
		i := g.byPath[f.Place().Path]
		next.files.replace(i, f)
		if g.stage < Complete {
			next.ids = new(idMemo)
			continue
		}
		switch before, after := g.files.at(i).Plan(), f.Plan(); {
		case (before == nil) != (after == nil) || g.files.at(i).Lead() != f.Lead():
			next.ids, reconsider = new(idMemo), true
		case before == nil:
		case !sameToOthers(before, after):
			reconsider = true
		case !sameStatements(before, after):
			restated = append(restated, i)
		}
	}
	if reconsider {
		next.links = newLinkMemo(len(g.names))
	} else if len(restated) > 0 {
		next.links = g.links.without(restated)
	}
	return next
}

// sameToOthers reports whether no other plan's parent could depend on which of two versions a plan has.
func sameToOthers(a, b *plan.Plan) bool {
	return a.Source == b.Source && a.CursorName == b.CursorName && slices.Equal(a.Parts, b.Parts) && sameField(a, b, plan.KeyProject) &&
		a.NoHeader == b.NoHeader && sameRefs(a, b, plan.Listed, plan.Replaced) &&
		(!a.Agent || sameField(a, b, plan.KeyCreated) && sameField(a, b, plan.KeyStarted) && a.ModTime.Equal(b.ModTime))
}

// sameStatements reports whether two versions of a plan say the same of their parent and of replacements.
func sameStatements(a, b *plan.Plan) bool {
	return a.Stored.Root() == b.Stored.Root() && sameField(a, b, plan.KeyParent) && slices.Equal(a.Mentions, b.Mentions) &&
		sameRefs(a, b, plan.Parent, plan.Replaced, plan.Replacement, plan.Implemented, plan.Required)
}

func sameRefs(a, b *plan.Plan, roles ...plan.Role) bool {
	return slices.EqualFunc(a.Labelled(roles...), b.Labelled(roles...), func(x, y plan.Ref) bool {
		return x.Target == y.Target && x.Role == y.Role && x.Numbered == y.Numbered
	})
}

func sameField(a, b *plan.Plan, key string) bool {
	x, y := a.Stored.Field(key), b.Stored.Field(key)
	return x.Blank == y.Blank && x.Value == y.Value && x.Foreign == y.Foreign
}
