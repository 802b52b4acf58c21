package lineage

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/near"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Lookup finds the one plan that a user means by a path, a file name, an id, the end of an id or any
// run of its words. The first form that matches any plan decides. The error names the other choices.
// The path is what was written, made absolute.
func (g *Graph) Lookup(written, path string) (*Node, error) {
	written = naming.Composed(written)
	stem, _ := g.SplitName(written)
	// Only the files that could match are read.
	matching := func(mayMatch func(i int, name string) bool) (plans []*Node) {
		for i, name := range g.names {
			if mayMatch(i, name) && g.node(int32(i)) != nil {
				plans = append(plans, g.node(int32(i)))
			}
		}
		return plans
	}
	candidates := matching(func(i int, name string) bool {
		return strings.Contains(written, name) || strings.Contains(name, stem) || strings.HasSuffix(g.files.at(int32(i)).Place().Path, written)
	})
	those := func(matches func(*Node) bool) []*Node {
		return slices.DeleteFunc(slices.Clone(candidates), func(n *Node) bool { return !matches(n) })
	}
	isPath := filepath.Base(written) != written
	var found []*Node
	for _, form := range []func(*Node) bool{
		func(n *Node) bool { return filepath.Base(n.Path) == written },
		func(n *Node) bool { return n.ID() == written },
		func(n *Node) bool { return n.Name == written || strings.HasSuffix(n.longName(false), "/"+written) },
		func(n *Node) bool {
			return n.Name == stem && (!isPath || n.liesAt(path) || n.liesAt(filepath.Join(n.Root, written)))
		},
	} {
		if found = those(form); len(found) > 0 {
			break
		}
	}
	if len(found) == 0 {
		found = those(func(n *Node) bool { return strings.HasSuffix(n.Name, "-"+written) })
		// "cache" means 2026-01-20-cache, though 2026-02-01-fix-cache ends in it too.
		if whole := those(func(n *Node) bool { return !n.Agent && naming.Slug(n.Name) == written }); len(found) != 1 && len(whole) > 0 {
			found = whole
		}
	}
	if run := wordRun(written); len(found) == 0 && run != "--" {
		found = matching(func(_ int, name string) bool { return strings.Contains(wordRun(name), run) })
	}
	if len(found) == 1 {
		return found[0], nil
	} else if len(found) > 1 {
		return nil, fmt.Errorf("ambiguous plan id: '%s'; matches: %s", source.Printable(written), quoteIDs(found))
	}
	suggestion, name := "", written
	if isPath {
		name = g.BaseID(plan.Place{Path: path})
	}
	if similar := g.resembling(name); len(similar) > 0 {
		suggestion = "; did you mean: " + quoteIDs(similar) + "?"
	}
	return nil, fmt.Errorf("no such plan: '%s'%s", source.Printable(written), suggestion)
}

// liesAt reports whether a path is the plan's folder, or leads into it. A namesake elsewhere is not meant by it.
func (n *Node) liesAt(path string) bool {
	folder, path := naming.Composed(n.folder()), naming.Composed(path)
	return strings.EqualFold(folder, path) || strings.EqualFold(folder, filepath.Dir(path))
}

// wordRun spells "Fix_Cache" as "-fix-cache-", so that one run holds another only as whole words.
func wordRun(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune("-_. #", r) })
	return "-" + strings.Join(words, "-") + "-"
}

func quoteIDs(nodes []*Node) string {
	const most = 20
	var quoted []string
	for _, n := range nodes[:min(most, len(nodes))] {
		id := n.ID()
		if slices.ContainsFunc(nodes, func(other *Node) bool { return other != n && other.ID() == id }) {
			id += " (" + n.Path + ")"
		}
		quoted = append(quoted, "'"+source.Printable(id)+"'")
	}
	if len(nodes) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(nodes)-most))
	}
	return strings.Join(quoted, ", ")
}

// MayHaveMeant lists the other plans that this one may mean by a misspelt id, the nearest first.
func (n *Node) MayHaveMeant(written string) []*Node {
	found := slices.DeleteFunc(n.graph.resembling(written), func(other *Node) bool { return other == n || n.isElsewhere(other) })
	slices.SortStableFunc(found, func(a, b *Node) int { return n.distanceTo(a) - n.distanceTo(b) })
	return found
}

// resembling returns the plans that have one of the few ids, in full or short, most like the written one.
func (g *Graph) resembling(written string) []*Node {
	const limit = 3
	written, _ = g.SplitName(written)
	names := slices.Clone(g.names)
	var found []*Node
	for _, name := range near.Words(written, names, limit) {
		found = append(found, g.WithID(name)...)
	}
	if len(found) > 0 {
		return found
	}
	// A misspelt short id is too unlike the full one, so compare as many words as were written.
	owners, words := map[string]int32{}, strings.Count(written, "-")+1
	for i, name := range g.names {
		names[i] = lastWords(name, words)
		owners[names[i]] = int32(i)
	}
	for _, tail := range near.Words(written, names, limit) {
		if n := g.node(owners[tail]); n != nil {
			found = append(found, n)
		}
	}
	return found
}

// lastWords is the end of a name that has so many words, or all of it.
func lastWords(name string, count int) string {
	for tail := range tails(name, '-', count) {
		return tail
	}
	return name
}
