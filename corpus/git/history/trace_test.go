package history_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"planls/analysis/evidence"
	"planls/corpus/git/history"
)

func TestDatesAndTraces(t *testing.T) {
	r := start(t, planText)
	r.Commit("Edit", planPath, planText+"More.\n")
	r.Git("mv", "docs", "archive")
	r.Git("mv", "src/a.go", "src/z.go")
	r.Git("rm", "src/b.go")
	r.Commit("Move")
	r.Write("src/c.go", "changed")
	h := load(t, history.Request{Root: r.Root})
	if created, modified := h.Dates("archive/plans/limits.md"); created.UTC().Day() != 3 || modified.UTC().Day() != 5 {
		t.Errorf("created %v, modified %v", created, modified)
	}
	for path, want := range map[string]bool{"src/z.go": false, "src/c.go": true, "none.go": false} {
		if h.Changed(path) != want {
			t.Errorf("Changed(%s) is not %v", path, want)
		}
	}
	for written, want := range map[string]string{"a.go": "src/z.go", "/home/me/app/src/c.go": "src/c.go", "src/b.go": ""} {
		trace := h.Trace(evidence.Name{Text: written, Kind: evidence.Path})
		if trace.Path != want || trace.Renamed != (written == "a.go") || trace.Brought == nil || trace.Brought.Subject != "Start" {
			t.Errorf("%s: got %+v", written, trace)
		}
	}
}

func TestBuildsOnAndWhy(t *testing.T) {
	r := start(t, planText)
	r.Commit("Work", "src/bucket.go", work)
	r.Commit("Next", "docs/plans/quota.md", "# Quota\n\nIn `src/bucket.go`, wrap `newBucket` and `takeToken` in `userQuota`, `dailyCap`, `resetHour` and `graceDays`.\n")
	blamed := r.Commit("More work", "src/bucket.go", work+"userQuota dailyCap resetHour graceDays\n")
	r.Commit("Third", "docs/plans/idea.md", "# Idea\n\nRename `takeToken` in `bucket.go`.\n")
	h := load(t, history.Request{Root: r.Root})
	var plans []evidence.Judged
	for _, path := range []string{"docs/plans/idea.md", "docs/plans/quota.md", planPath} {
		p := read(t, r.Root, path)
		plans = append(plans, evidence.Judged{Plan: p, Verdict: evidence.Judge(h, p)})
	}
	if got := evidence.BuildsOn(h, plans); len(got[0]) != 0 || !slices.Equal(got[1], []int{2}) || len(got[2]) != 0 {
		t.Errorf("builds on %v", got)
	}
	file, symbol := evidence.Name{Text: "src/bucket.go", Kind: evidence.Path}, evidence.Name{Text: "newBucket"}
	for want, causes := range map[string][]evidence.Cause{
		"Rate limits introduced it; Quota changed it; Idea names it":      evidence.Why(h, plans, file, ""),
		"Quota wrote this line; Rate limits introduced it; Idea names it": evidence.Why(h, plans, file, blamed),
		"Rate limits introduced it; Quota names it":                       evidence.Why(h, plans, symbol, ""),
	} {
		var got []string
		for _, cause := range causes {
			got = append(got, plans[cause.Plan].Title+" "+string(cause.Reason))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, last := plans[1].Period(); !last.Equal(time.Date(2026, time.March, 9, 12, 0, 0, 0, time.UTC)) {
		t.Errorf("the last activity is %v", last)
	}
}
