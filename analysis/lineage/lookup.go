package lineage

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/source"
)

// Lookup finds the one plan that a user means by a path, a file name, an id or the end of an id.
// The first form that matches any plan decides. The error names the other choices.
func (g *Graph) Lookup(written string) (*Node, error) {
	stem, _ := g.SplitName(written)
	// Only the files that could match are read.
	var candidates []*Node
	for i, name := range g.names {
		if (strings.Contains(written, name) || strings.Contains(name, stem) || strings.HasSuffix(g.files.at(int32(i)).Place().Path, written)) && g.node(int32(i)) != nil {
			candidates = append(candidates, g.node(int32(i)))
		}
	}
	forms := []func(*Node) bool{
		func(n *Node) bool { return n.Path == written },
		func(n *Node) bool { return filepath.Base(n.Path) == written },
		func(n *Node) bool { return n.ID() == written },
		func(n *Node) bool { return n.Name == written || strings.HasSuffix(n.longName(false), "/"+written) },
		func(n *Node) bool { return n.Name == stem },
		func(n *Node) bool { return strings.HasSuffix(n.Name, "-"+written) },
	}
	for _, matches := range forms {
		found := slices.DeleteFunc(slices.Clone(candidates), func(n *Node) bool { return !matches(n) })
		if len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return nil, fmt.Errorf("ambiguous plan id: '%s'; matches: %s", source.Printable(written), quoteIDs(found))
		}
	}
	suggestion := ""
	if similar := g.resembling(written); len(similar) > 0 {
		suggestion = "; did you mean: " + quoteIDs(similar) + "?"
	}
	return nil, fmt.Errorf("no such plan: '%s'%s", source.Printable(written), suggestion)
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
