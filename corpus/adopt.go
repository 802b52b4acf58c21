package corpus

import (
	"path/filepath"

	"planls/analysis"
	"planls/analysis/plan"
)

// Adopt finds out whether a file outside the known folders is a plan. If so, its folder and its
// project join the corpus, and it reports true.
func (c *Corpus) Adopt(path string) bool {
	scope, adopted := c.scope.Adopt(path, c.looksLikePlan)
	if adopted {
		c.setScope(scope)
		c.Rescan()
	}
	return adopted
}

func (c *Corpus) looksLikePlan(place plan.Place) bool {
	text, _ := c.Text(place.Path)
	return analysis.MayBePlan(place.Path, text) && c.read(place).plan != nil
}

// noteRelatives remembers the files beside a plan that its header names, if that folder's
// Markdown is not all taken for plans.
func (c *Corpus) noteRelatives(p *plan.Plan) {
	dir := filepath.Dir(p.Path)
	for _, key := range [...]string{plan.KeyParent, plan.KeySupersededBy} {
		if field := p.Stored.Field(key); field.Ours() && field.Value != "" && c.scope.JoinedInPart(dir) {
			c.relatives = append(c.relatives, filepath.Join(dir, field.Value+".md"))
		}
	}
}

// joinRelatives takes those files for plans too.
func (c *Corpus) joinRelatives() {
	for ; len(c.relatives) > 0; c.relatives = c.relatives[1:] {
		if place, ok := c.listing.At(c.relatives[0]); ok && place.Candidate && c.Exists(place.Path) && c.graph.At(place.Path) == nil {
			c.setScope(c.scope.WithFile(place, "named by a plan beside it"))
			c.reread(place.Path)
		}
	}
}
