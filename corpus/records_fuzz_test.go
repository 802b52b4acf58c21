package corpus

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/suggest"
	"planls/codeactions"
	"planls/corpus/config"
)

// FuzzLogsAndTrackedPlans reads any text in both conventions. Every fix, action and completion
// must fit the text, and the safe fixes must settle.
func FuzzLogsAndTrackedPlans(f *testing.F) {
	marks := regexp.MustCompile(`«[a-z-]+:|»`)
	for _, folder := range []string{"progresslog", "tracking"} {
		scripts, _ := filepath.Glob("../testdata/protocol/" + folder + "/*.txtar")
		for _, script := range scripts {
			archive, err := txtar.ParseFile(script)
			if err != nil {
				f.Fatal(err)
			}
			for _, file := range archive.Files {
				f.Add(marks.ReplaceAllString(string(file.Data), ""))
			}
		}
	}
	home := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || len(text) > 2000 {
			t.Skip()
		}
		c := New(config.ReadEnv(func(name string) string { return map[string]string{"HOME": home}[name] }))
		c.Rescan()
		for _, name := range []string{".claude/progress/a.md", "agent-notes/planner/plans/2026-03-02-a.md", "agent-notes/planner/plans/2026-03-02-b-DONE.md"} {
			path := filepath.Join(home, name)
			c.SetBuffer(path, text)
			tryEverything(t, c, path)
			settleSafeFixes(t, c, path)
		}
	})
}

func tryEverything(t *testing.T, c *Workspace, path string) {
	n := opened(c, path)
	if n == nil {
		return // a saved report
	}
	if strings.HasPrefix(n.Unreadable, "internal error") {
		t.Fatal(n.Unreadable)
	}
	if n.Unreadable != "" {
		return
	}
	text := n.Doc.Text
	offers := codeactions.Offers(n, n.Doc, source.At(len(text)), c.Snapshot(), c.Snapshot().Now())
	for _, section := range n.Timeline(n.Status().Status) {
		offers = append(offers, codeactions.Offers(n, n.Doc, source.At(section.Heading.Start), c.Snapshot(), c.Snapshot().Now())...)
	}
	for _, finding := range c.Snapshot().Fixable(n) {
		offers = append(offers, finding.Fixes()...)
	}
	for _, fix := range offers {
		if _, err := codeactions.Apply(c.Snapshot(), n, fix.Edits...); err != nil {
			t.Errorf("%s: %v", fix.Title, err)
		}
	}
	for offset := range text {
		if found := suggest.At(n, n.Doc, offset); len(found.Choices) > 0 && (found.Span.Start > found.Span.End || found.Span.End > len(text)) {
			t.Errorf("the completion at %d replaces %v", offset, found.Span)
		}
	}
}

func settleSafeFixes(t *testing.T, c *Workspace, path string) {
	const mostRounds = 10
	for range mostRounds {
		n := opened(c, path)
		if n == nil || !slices.ContainsFunc(n.Plan.Findings, func(f plan.Finding) bool { return f.HasSafeFix }) {
			return
		}
		change, err := codeactions.Apply(c.Snapshot(), n, codeactions.SafeEdits(n.Node, c.Snapshot().Fixable(n))...)
		if err != nil || len(change) != 1 {
			t.Fatalf("the safe fixes changed %d files: %v\n%v", len(change), err, n.Plan.Findings)
		}
		c.SetBuffer(path, change[0].After)
	}
	t.Errorf("the safe fixes do not settle: %v", c.Snapshot().graph.At(path).Findings)
}
