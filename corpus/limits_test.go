package corpus

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/internal/plantest"
)

// expectOnly loads a project whose plan x.md must have just one finding, or none, and must not
// hide the plan beside it.
func expectOnly(t *testing.T, root, want string) {
	t.Helper()
	beside := filepath.Join(root, "plans/y.md")
	plantest.Write(t, beside, "# Beside\n")
	c := loaded(t.TempDir(), root)
	findings := c.Snapshot().Findings(c.Snapshot().graph.At(filepath.Join(root, "plans/x.md")))
	if len(findings) != min(1, len(want)) || want != "" && !strings.HasSuffix(findings[0].Message, want) {
		t.Errorf("the findings are %+v, want %q", findings, want)
	}
	if c.Snapshot().graph.At(beside).Title != "Beside" {
		t.Error("the plan beside it is hidden")
	}
}

func TestLimits(t *testing.T) {
	const title = "# Title\n\n"
	table := func(columns, rows int) string {
		return title + strings.Repeat("|a", columns) + "|\n" + strings.Repeat("|-", columns) + "|\n" + strings.Repeat("a\n", rows-2)
	}
	var aliases strings.Builder
	for i := range 40 {
		fmt.Fprintf(&aliases, "a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	const nesting, cells = "nested past the limit of 100 levels", "past the limit of 200000 cells"
	for name, c := range map[string]struct{ text, want string }{
		"largest file":     {title + strings.Repeat("a", plan.MaxBytes-len(title)), ""},
		"too large":        {title + strings.Repeat("a", plan.MaxBytes-len(title)+1), "past the size limit of 2 MiB"},
		"deepest quotes":   {title + strings.Repeat(">", outline.MaxNesting) + " a", ""},
		"quotes too deep":  {title + strings.Repeat(">", outline.MaxNesting+1) + " a", nesting},
		"deepest list":     {title + strings.Repeat("- ", outline.MaxNesting) + "a", ""},
		"list too deep":    {title + strings.Repeat("- ", outline.MaxNesting+1) + "a", nesting},
		"quote bomb":       {title + strings.Repeat(">", 500_000), nesting},
		"largest table":    {table(100, outline.MaxTableCells/100), ""},
		"table too large":  {table(100, outline.MaxTableCells/100+1), cells},
		"table bomb":       {table(1000, 20_000), cells},
		"most definitions": {title + strings.Repeat("[a]: b\n", outline.MaxLinkDefinitions), ""},
		"definition bomb":  {title + strings.Repeat("[a]: b\n", 70_000), "past the limit of 2000 link definitions"},
		"header too large": {"---\n" + strings.Repeat("a: b\n", 60_000) + "---\n" + title, "the header is past the limit of 256 KiB"},
		"most tags":        {"---\ntags: [" + strings.Repeat("a, ", 1000) + "]\n---\n" + title, ""},
		"too many tags":    {"---\ntags: [" + strings.Repeat("a, ", 1001) + "]\n---\n" + title, "past the limit of 1000 keys or items in one list"},
		"alias bomb":       {"---\na0: &a0 x\n" + aliases.String() + "pentimento:\n  status: partial\n  tags: *a40\n---\n" + title, ""},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			plantest.Write(t, filepath.Join(root, "plans/x.md"), c.text)
			expectOnly(t, root, c.want)
		})
	}
}
