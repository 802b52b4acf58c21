package ops

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Index writes INDEX.md, a list by status of the user's own plans, in Claude Code's plans folder.
// With a project's plans in it, it would depend on where it was last written from.
type Index struct{}

// Plans lists those that the index holds.
func (Index) Plans(s *Snapshot) []*lineage.Node {
	return slices.DeleteFunc(Readable(s.Graph().Plans()), func(n *lineage.Node) bool { return n.Root != "" })
}

// Prepare is a [Preparation].
func (r Index) Prepare(s *Snapshot) (Change, error) {
	index := edit.Write{Path: filepath.Join(s.Env.ClaudePlans, "INDEX.md"), Text: indexText(s.Env.ClaudePlans, r.Plans(s))}
	change, err := Apply(s, nil, index)
	if len(change) > 0 && !isGeneratedIndex(change[0].Before) {
		return nil, fmt.Errorf("will not overwrite %s: it holds text that planls did not write; move or delete it first", index.Path)
	}
	return change, err
}

// isGeneratedIndex reports whether a text is blank, or holds only what planls or pentimento writes.
func isGeneratedIndex(text string) bool {
	const entry = `- \[.*\]\(.*\) \((` + "`[^`\n]+`|``.+``" + `)\)\s*`
	return regexp.MustCompile(`^\s*(# Plan index\s*(##.*\s*(` + entry + `)+)*)?$`).MatchString(text)
}

func indexText(folder string, plans []*lineage.Node) string {
	slices.SortStableFunc(plans, func(a, b *lineage.Node) int {
		x, y := a.Status().Status, b.Status().Status
		return cmp.Or(rankIn(status.All, x)-rankIn(status.All, y), cmp.Compare(x, y), cmp.Compare(a.ID(), b.ID()))
	})
	var text strings.Builder
	text.WriteString("# Plan index\n")
	for i, n := range plans {
		if group := n.Status().Status; i == 0 || group != plans[i-1].Status().Status {
			fmt.Fprintf(&text, "\n## %s\n\n", source.EscapeMarkdown(string(group)))
		}
		fmt.Fprintf(&text, "- %s (%s)\n", n.LinkFrom(folder), source.CodeSpan(n.ID()))
	}
	return text.String()
}
