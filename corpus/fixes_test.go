package corpus

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/header"
	"planls/analysis/naming"
	"planls/codeactions"
	"planls/internal/plantest"
)

var seeds = flag.Uint64("seeds", 10, "how many random homes to try")

func TestFixesInTestdata(t *testing.T) {
	for name, archive := range plantest.Archives() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, files := t.TempDir(), map[string]string{}
			for _, file := range archive.Files {
				path := filepath.Join(home, file.Name)
				// A case's later versions of a plan lie outside the project, where none would be found.
				if filepath.Dir(path) == home && naming.IsMarkdown(path) {
					files[filepath.Join(home, "project/plans", file.Name)] = string(file.Data)
					files[filepath.Join(home, "project/.planning", strings.TrimSuffix(file.Name, ".md"), "task_plan.md")] = string(file.Data)
				}
				files[path] = string(file.Data)
			}
			checkFixes(t, home, files)
		})
	}
}

func TestFixesInRandomPlans(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			home, files, random := t.TempDir(), map[string]string{}, plantest.NewRandom(seed)
			for range 25 {
				path := random.Path(home)
				// A line of another plan in a random place makes for faults that no one wrote a case for.
				text := random.Text(path)
				body := header.Parse(text).Span.End
				lines := strings.SplitAfter(text[body:], "\n")
				lines[random.IntN(len(lines))] = random.Pick(strings.SplitAfter(random.Text(path), "\n")...)
				files[path] = strings.ReplaceAll(text[:body]+strings.Join(lines, ""), "\n", random.Pick("\n", "\r\n"))
				files[path] = strings.TrimRight(files[path], random.Pick("", "\r\n"))
			}
			checkFixes(t, home, files)
		})
	}
}

// checkFixes tries each fix of each finding by itself, and then the safe ones together.
func checkFixes(t *testing.T, home string, files map[string]string) {
	for path, text := range files {
		plantest.Write(t, path, text)
	}
	c := loaded(home, filepath.Join(home, "project"))
	c.Load(context.Background(), nil)
	for _, path := range slices.Sorted(maps.Keys(c.entries)) {
		// Undoing a fix leaves a newer file, which may change what is found.
		for i := 0; i < len(findingsAt(c, path)); i++ {
			for j := 0; i < len(findingsAt(c, path)) && j < len(findingsAt(c, path)[i].Fixes()); j++ {
				checkFix(t, c, path, i, j)
			}
		}
		checkSafeFixesSettle(t, c, path)
	}
}

func findingsAt(c *Workspace, path string) []check.Finding {
	p := opened(c, path)
	if p == nil {
		return nil
	}
	return slices.DeleteFunc(c.Snapshot().Fixable(p), func(f check.Finding) bool { return f.At.Path != path })
}

func opened(c *Workspace, path string) *analysis.Open {
	p, _ := c.Snapshot().OpenAt(path)
	return p
}

func checkFix(t *testing.T, c *Workspace, path string, nthFinding, nthFix int) {
	before := findingsAt(c, path)
	finding, n := before[nthFinding], opened(c, path)
	fix, text := finding.Fixes()[nthFix], n.Doc.Text
	change, err := codeactions.Apply(c.Snapshot(), n, fix.Edits...)
	if err != nil {
		if n.Doc.Header.Unsafe == "" { // otherwise the header must be mended first
			t.Errorf("%s, for %s: %v, in:\n%s", fix.Title, finding.Code, err, text)
		}
		return
	}
	path, undo := carryOut(t, c, path, change)
	defer undo()
	others := func(f check.Finding) bool { return f.Code != finding.Code || f.Message != finding.Message }
	if len(slices.DeleteFunc(findingsAt(c, path), others)) >= len(slices.DeleteFunc(before, others)) {
		t.Errorf("%s leaves %s (%s) in %s:\n%s\n%s", fix.Title, finding.Code, finding.Message, path, text, change.Diff(filepath.Base))
	}
}

func checkSafeFixesSettle(t *testing.T, c *Workspace, path string) {
	const mostRounds = 5
	for range mostRounds {
		findings, n := findingsAt(c, path), opened(c, path)
		if n == nil {
			return
		}
		edits := codeactions.SafeEdits(n.Node, findings)
		if len(edits) == 0 {
			return
		}
		change, err := codeactions.Apply(c.Snapshot(), n, edits...)
		if err != nil {
			t.Errorf("the safe fixes: %v, in:\n%s", err, n.Doc.Text)
			return
		}
		var undo func()
		path, undo = carryOut(t, c, path, change)
		defer undo()
	}
	t.Errorf("the safe fixes of %s do not settle:\n%s", path, opened(c, path).Doc.Text)
}

// carryOut writes a change, and says where the plan is then.
func carryOut(t *testing.T, c *Workspace, path string, change codeactions.Change) (moved string, undo func()) {
	var back codeactions.Change
	for _, file := range change {
		reverse := &codeactions.FileChange{Path: file.Path, Before: file.After, After: file.Before, Created: file.Removed, Removed: file.Created}
		if file.MoveTo != "" {
			if reverse.Path, reverse.MoveTo = file.MoveTo, file.Path; file.Path == path {
				path = file.MoveTo
			}
		}
		back = append(back, reverse)
	}
	update := func(change codeactions.Change) {
		if _, err := c.Update(func(*Snapshot) (codeactions.Change, error) { return change, nil }); err != nil {
			t.Fatal(err)
		}
	}
	update(change)
	return path, func() { update(back) }
}
