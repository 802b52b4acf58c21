package corpus

import (
	"cmp"
	"fmt"
	"slices"

	"planls/analysis/lineage"
	"planls/analysis/plan"
)

// Lookup finds the file that a user names, by its path or any form of its id. A Markdown file
// that is named by its path joins the corpus.
func (c *Corpus) Lookup(written string) (*lineage.Node, error) {
	path := c.Canonical(c.Env.Expand(written))
	if err := c.disk.Check(path); err != nil && plan.IsMarkdown(path) {
		return nil, fmt.Errorf("will not read %s: %w", written, err)
	}
	if c.Exists(path) && c.graph.At(path) == nil && !c.Adopt(path) && plan.IsMarkdown(path) && !plan.IsIndexFile(path) {
		c.Include(path)
		c.Rescan()
	}
	if n := c.graph.At(path); n != nil {
		return n, nil
	}
	return c.graph.Lookup(written)
}

// LookupPlans finds each plan that a user names, once. A companion stands for its plan, and a
// plan that cannot be read is an error.
func (c *Corpus) LookupPlans(names ...string) (plans []*lineage.Node, err error) {
	for _, name := range names {
		n, err := c.Lookup(name)
		if err != nil {
			return nil, err
		}
		n = cmp.Or(c.graph.At(n.CompanionOf), n)
		if n.Unreadable != "" {
			return nil, fmt.Errorf("%s: %s", n.Path, n.Unreadable)
		}
		if !slices.Contains(plans, n) {
			plans = append(plans, n)
		}
	}
	return plans, nil
}
