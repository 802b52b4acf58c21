package suggest

import (
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"

	"planls/analysis/lineage"
	"planls/analysis/search"
)

// mostFuzzy bounds the plans that are scored letter by letter, which is the slow part.
const mostFuzzy = 500

// Search finds at most limit plans by title, id or tag, best first: those that hold the query
// whole, then all its words in any order, then its letters in order. Among equals the latest comes first.
func Search(plans []*lineage.Node, query string, limit int) []*lineage.Node {
	query = strings.ToLower(strings.TrimSpace(query))
	words := search.Words(query)
	letters := strings.Join(words, "")
	var tiers [3][]*lineage.Node
	var loose []*lineage.Node
	var looseTexts []string
	for _, n := range plans {
		if query == "" {
			tiers[0] = append(tiers[0], n)
			continue
		}
		switch text := searchText(n); {
		case strings.EqualFold(n.Title, query) || strings.EqualFold(n.Name, query):
			tiers[0] = append(tiers[0], n)
		case strings.Contains(text, query):
			tiers[1] = append(tiers[1], n)
		case !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }):
			tiers[2] = append(tiers[2], n)
		case len(loose) < mostFuzzy && holdsInOrder(text, letters):
			loose, looseTexts = append(loose, n), append(looseTexts, text)
		}
	}
	var found []*lineage.Node
	for _, tier := range tiers {
		if len(found) < limit {
			slices.SortFunc(tier, func(a, b *lineage.Node) int {
				if later := b.ModTime.Compare(a.ModTime); later != 0 {
					return later
				}
				return strings.Compare(a.Path, b.Path)
			})
			found = append(found, tier...)
		}
	}
	if len(found) < limit {
		for _, match := range fuzzy.Find(letters, looseTexts) {
			found = append(found, loose[match.Index])
		}
	}
	return found[:min(len(found), limit)]
}

func searchText(n *lineage.Node) string {
	var text strings.Builder
	text.Grow(len(n.Title) + len(n.Name) + 32)
	text.WriteString(n.Title)
	text.WriteByte(' ')
	text.WriteString(n.ID())
	for _, tag := range n.Stored.Tags {
		text.WriteByte(' ')
		text.WriteString(tag.Name)
	}
	return strings.ToLower(text.String())
}

func holdsInOrder(text, letters string) bool {
	for _, letter := range letters {
		i := strings.IndexRune(text, letter)
		if i < 0 {
			return false
		}
		text = text[i+1:]
	}
	return true
}
