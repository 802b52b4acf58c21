package statefile_test

import (
	"path/filepath"
	"testing"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/statefile"
	"planls/internal/plantest"
)

// FuzzEdit expects any file that parses to take a new entry, keep the others, and parse again.
func FuzzEdit(f *testing.F) {
	f.Add(`{"version": 1, "plans": {"a/task_plan.md": {"tags": ["web"], "project": "", "note": 1}}, "owner": "me"}`)
	f.Add(`{"version": 1, "plans": null}`)
	f.Add(`{"version": 1, "plans": {"": {"intent": "active"}}}`)
	root := filepath.FromSlash("/project")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := statefile.Parse(text, root, analysis.Naming)
		if err != nil {
			return
		}
		others := len(file.Plans)
		p := read.Plan(plan.File{Place: plan.Place{Path: filepath.Join(root, "plans", "not-among-them.md"), Root: root}})
		file.Edit(p.Plan, p.Doc, p.Path, plantest.Alone{}, edit.Set{Key: plan.KeyIntent, Value: "queued"})
		written, err := file.Text()
		if err == nil {
			file, err = statefile.Parse(written, root, analysis.Naming)
		}
		if err != nil || len(file.Plans) != others+1 {
			t.Fatalf("%v in %s", err, written)
		}
		if file.AddTo(p, plantest.Alone{}); p.Intent() != "queued" {
			t.Errorf("the intent is %s in %s", p.Intent(), written)
		}
	})
}
