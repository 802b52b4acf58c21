package browsing

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/analysis/status"
	"planls/cli/app"
	"planls/codeactions"
	"planls/corpus"
)

func indexCommand(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:   "index",
		Short: "Write INDEX.md, a list of your own plans by status, in Claude Code's plans folder",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			w, err := a.Discover()
			if err != nil {
				return err
			}
			w.ReadAll()
			c := w.Snapshot()
			// With a project's plans in it, the index would depend on where it was last written from.
			plans := slices.DeleteFunc(a.PlansIn(c), func(n *lineage.Node) bool { return n.Root != "" })
			index := edit.Write{Path: filepath.Join(a.Env.ClaudePlans, "INDEX.md"), Text: indexText(a.Env.ClaudePlans, plans)}
			_, err = w.Update(func(c *corpus.Snapshot) (codeactions.Change, error) {
				change, err := codeactions.Apply(c, nil, index)
				if len(change) > 0 && !isGeneratedIndex(change[0].Before) {
					return nil, fmt.Errorf("will not overwrite %s: it holds text that planls did not write; move or delete it first", index.Path)
				}
				return change, err
			})
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(a.Stdout, check.Count(len(plans), "plan"), "indexed")
			return err
		},
	}
}

// isGeneratedIndex reports whether a text is blank, or holds only what this command or pentimento's writes.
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
