package cli

import (
	"slices"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/corpus"
)

// expiring lists the plans that Claude Code will delete within a week, cared about or not.
func expiring(c *corpus.Corpus, plans []*lineage.Node) []*lineage.Node {
	return slices.DeleteFunc(slices.Clone(plans), func(n *lineage.Node) bool {
		_, _, soon := check.ExpiresSoon(n, c)
		return !soon || !isListed(n)
	})
}

// expiryNotice says in one line how many plans go this week. It is empty if none does.
func expiryNotice(c *corpus.Corpus, plans []*lineage.Node) string {
	count := len(expiring(c, plans))
	if count == 0 {
		return ""
	}
	return "Claude Code will delete " + check.Count(count, "plan") + " this week; see planls keep --expiring"
}
