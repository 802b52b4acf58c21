package server

import (
	"go.lsp.dev/uri"

	"planls/corpus/ops"
)

// planToDraw is the plan at a URI, or the one that has moved from there since a timeline was last drawn.
func (r *request) planToDraw(u uri.URI) *planFile {
	n := r.planAt(u)
	if n == nil && r.drawn != nil && pathOf(u) != "" {
		if moved := ops.Moved(r.drawn, r.snapshot(), r.drawn.Canonical(pathOf(u))); moved != nil {
			n = r.planAt(r.uriOf(moved.Path))
		}
	}
	if n != nil {
		r.drawn = r.snapshot()
	}
	return n
}
