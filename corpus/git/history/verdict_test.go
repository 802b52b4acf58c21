package history_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"planls/analysis/evidence"
	"planls/analysis/outline"
	"planls/corpus/git/gittest"
	"planls/corpus/git/history"
)

const (
	planPath = "docs/plans/limits.md"
	planText = "# Rate limits\n\nAdd `newBucket`, `takeToken`, `refillRate` and `burstSize` beside `oldHandler`.\n"
	work     = "func newBucket(refillRate, burstSize int)\nfunc takeToken()\n"
)

// start returns a repository that has some code, and the plan if it has a text.
func start(t *testing.T, plan string) *gittest.Repo {
	r := gittest.New(t)
	r.Commit("Start", "src/server.go", "func oldHandler()\n", "src/a.go", "a\n", "src/b.go", "b\n", "src/c.go", "c\n")
	if plan != "" {
		r.Commit("Write it down", planPath, plan)
	}
	return r
}

func load(t *testing.T, r history.Request) *evidence.History {
	t.Helper()
	h, err := history.Load(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func read(t *testing.T, root, path string) evidence.Plan {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	}
	o, err := outline.Parse(string(text), 0)
	if err != nil {
		t.Fatal(err)
	}
	return evidence.Plan{Promises: evidence.Read(o), Path: path}
}

func judge(t *testing.T, root string) evidence.Verdict {
	t.Helper()
	return evidence.Judge(load(t, history.Request{Root: root, Plans: []string{planPath}}), read(t, root, planPath))
}

func TestVerdicts(t *testing.T) {
	const edits = "# Tidy up\n\nShorten `src/server.go`, `src/a.go`, `src/b.go` and `src/c.go`.\n"
	edited := []string{"src/server.go", "1", "src/a.go", "2", "src/b.go", "3", "src/c.go", "4"}
	tests := []struct {
		name, plan string
		then       func(r *gittest.Repo)
		want       evidence.Kind
		main       string
	}{
		{"its names land", planText, func(r *gittest.Repo) {
			r.Commit("Small", "src/a.go", "burstSize")
			r.Commit("Large", "src/bucket.go", work)
		}, evidence.Built, "Large"},
		{"nothing lands", planText, func(r *gittest.Repo) { r.Commit("Other", "src/a.go", "otherThing") }, evidence.NotBuilt, ""},
		{"only prose repeats its names", planText, func(r *gittest.Repo) { r.Commit("Docs", "README.md", work) }, evidence.NotBuilt, ""},
		{"only comments repeat its names", planText, func(r *gittest.Repo) {
			r.Commit("Note", "src/a.go", "\t// TODO: newBucket\n/*\n * takeToken\n */\n", "src/b.py", "# refillRate, burstSize\n")
		}, evidence.NotBuilt, ""},
		{"only copies of it hold its names", planText, func(r *gittest.Repo) {
			r.Commit("Copy", planPath+".bak", work, "docs/plans/limits.html", work, "tasks.yaml", planText,
				"tasks.json", `{"todo": ["newBucket", "takeToken"], "text": "refillRate, burstSize"}`)
		}, evidence.NotBuilt, ""},
		{"its names are directives and keys", planText, func(r *gittest.Repo) {
			r.Commit("Work", "a.h", "#define newBucket\n*takeToken = 1;\n", "a.json", `{"refillRate": 1, "a.burstSize" : 2}`)
		}, evidence.Built, "Work"},
		{"its code is later removed", planText, func(r *gittest.Repo) {
			r.Commit("Work", "src/a.go", work)
			r.Commit("Drop", "src/a.go", "")
		}, evidence.Built, "Work"},
		{"its work is reverted", planText, func(r *gittest.Repo) {
			r.Commit("Work", "src/a.go", work)
			r.Git("revert", "HEAD")
		}, evidence.None, ""},
		{"its work is backed out under another name", planText + "All in `src/bucket.go`.\n", func(r *gittest.Repo) {
			r.Commit("Work", "src/bucket.go", work)
			r.Git("rm", "src/bucket.go")
			r.Commit("chore: roll back #12")
		}, evidence.None, ""},
		{"its work is reverted and restored", planText + "All in `src/bucket.go`.\n", func(r *gittest.Repo) {
			r.Commit("Work", "src/bucket.go", work)
			r.Git("revert", "HEAD")
			r.Git("revert", "HEAD")
		}, evidence.Built, "Work"},
		{"other work is reverted", planText, func(r *gittest.Repo) {
			r.Commit("Work", "src/a.go", work)
			r.Commit("Work on the menu", "src/b.go", "menu")
			r.Git("revert", "HEAD")
		}, evidence.Built, "Work"},
		{"its work is not committed", planText, func(r *gittest.Repo) { r.Write("src/new/bucket.go", work) }, evidence.PartlyBuilt, ""},
		{"its work is on another branch", planText, func(r *gittest.Repo) {
			r.Git("switch", "-c", "topic")
			r.Commit("Work", "src/a.go", work)
			r.Git("switch", "main")
		}, evidence.NotBuilt, ""},
		{"its names come with a merge", planText, func(r *gittest.Repo) {
			r.Git("switch", "-c", "topic")
			r.Commit("Side", "src/b.go", "side")
			r.Git("switch", "main")
			r.Git("merge", "--no-ff", "--no-commit", "topic")
			r.Commit("Merge", "src/a.go", work)
		}, evidence.Built, "Merge"},
		{"it is committed with its work", "", func(r *gittest.Repo) { r.Commit("Both", planPath, planText, "src/a.go", work) }, evidence.Built, "Both"},
		{"it is committed long after its work", "", func(r *gittest.Repo) {
			r.Commit("Work", "src/a.go", work)
			r.Commit("Late", planPath, planText)
		}, evidence.None, ""},
		{"it is moved after its work", "", func(r *gittest.Repo) {
			r.Commit("Write it down", "draft.md", planText)
			r.Commit("Work", "src/a.go", work)
			r.Git("rm", "draft.md")
			r.Commit("Move", planPath, planText+"\nDone.\n")
		}, evidence.Built, "Work"},
		{"its names turn up one by one, months on", planText, func(r *gittest.Repo) {
			r.Now = r.Now.AddDate(0, 3, 0)
			for _, name := range []string{"newBucket", "takeToken", "refillRate", "burstSize"} {
				r.Commit("Other", "src/a.go", name)
			}
		}, evidence.None, ""},
		{"it is built months on", planText, func(r *gittest.Repo) {
			r.Now = r.Now.AddDate(0, 3, 0)
			r.Commit("Work", "src/a.go", work)
		}, evidence.Built, "Work"},
		{"it follows a move of old files", edits, func(r *gittest.Repo) {
			r.Now = r.Now.AddDate(0, 3, 0)
			r.Git("mv", "src", "lib")
			r.Commit("Move", planPath, strings.ReplaceAll(edits, "src/", "lib/"))
		}, evidence.None, ""},
		{"its files are created, one by another name", "# Web\n\n- Create: `web/server.js`\n- Create: `web/page.html`\n", func(r *gittest.Repo) {
			r.Commit("Work", "app/web/server.cjs", "1", "app/web/page.html", "2")
		}, evidence.Built, "Work"},
		{"its commit messages are used", "# Tidy\n\n```sh\ngit commit -m \"fix: close the pool\"\ngit commit -m \"$(cat <<'EOF'\ntest: cover the pool\nEOF\n)\"\n```\n", func(r *gittest.Repo) {
			r.Commit("fix: close the pool (#4)", "src/a.go", "1")
			r.Commit("test: cover the pool", "src/a.go", "2")
		}, evidence.Built, "fix: close the pool (#4)"},
		{"a subject echoes its title", "# PAY-12: Retry failed invoices\n", func(r *gittest.Repo) {
			r.Commit("Retry invoices that fail (PAY-12)", "src/a.go", "1")
		}, evidence.Built, "Retry invoices that fail (PAY-12)"},
		{"a subject echoes its title in Russian", "# Переработка поиска товаров по названию\n", func(r *gittest.Repo) {
			r.Commit("Переработал поиск товара по названиям", "src/a.go", "1")
		}, evidence.Built, "Переработал поиск товара по названиям"},
		{"a subject's words only start like its title's", "# Переработка поиска товаров по названию\n", func(r *gittest.Repo) {
			r.Commit("Перевод подсказок по настройке токенов", "src/a.go", "1")
		}, evidence.None, ""},
		{"a subject only announces it", "# PAY-12: Retry failed invoices\n", func(r *gittest.Repo) {
			r.Commit("Plan to retry failed invoices (PAY-12)", "src/a.go", "1")
		}, evidence.None, ""},
		{"a subject echoes its title weeks later", "# PAY-12: Retry failed invoices\n", func(r *gittest.Repo) {
			r.Now = r.Now.AddDate(0, 0, 10)
			r.Commit("Retry invoices that fail (PAY-12)", "src/a.go", "1")
		}, evidence.None, ""},
		{"it comes with the work that it is to follow", "", func(r *gittest.Repo) {
			r.Commit("Add rate limits", planPath, planText, "src/a.go", "otherThing")
		}, evidence.None, ""},
		{"it only edits, and comes with the edits", "", func(r *gittest.Repo) { r.Commit("Both", append(edited, planPath, edits)...) }, evidence.Built, "Both"},
		{"it only edits, and other work touches its files", edits, func(r *gittest.Repo) { r.Commit("Other", edited...) }, evidence.None, ""},
		{"a phase leaves no trace", "# Limits\n\n## Phase 1\n\n`newBucket`, `takeToken`, `refillRate`, `burstSize`, `src/bucket.go`\n\n## Phase 2\n\n`web/quota.ts`, `web/meter.ts`\n",
			func(r *gittest.Repo) { r.Commit("Work", "src/bucket.go", work) }, evidence.PartlyBuilt, "Work"},
		{"what it sets aside never lands", planText + "\n## Future work\n\n`web/quota.ts`, `web/meter.ts`, `web/bill.ts`\n",
			func(r *gittest.Repo) { r.Commit("Work", "src/a.go", work) }, evidence.Built, "Work"},
		{"its example has locals", planText + "\n```go\nmyFoo, myBar, myBaz, tmpOne, tmpTwo := newBucket()\n```\n",
			func(r *gittest.Repo) { r.Commit("Work", "src/a.go", work) }, evidence.Built, "Work"},
		{"it is a review", strings.Replace(planText, "Rate limits", "Rate limits: code review", 1),
			func(r *gittest.Repo) { r.Commit("Work", "src/a.go", work) }, evidence.None, ""},
		{"it changes prose", "", func(r *gittest.Repo) {
			r.Commit("Guides", "a.md", "a", "b.md", "b", "c.md", "c")
			r.Commit("Write it down", planPath, "# Guides\n\nExplain `MAX_RATE` and `MIN_RATE` in `a.md`, `b.md` and `c.md`.\n")
		}, evidence.None, ""},
		{"it lands in a submodule", "# Engine\n\nCreate `engine/src/x.go` and `engine/src/y.go`.\n", func(r *gittest.Repo) {
			r.Git("update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",engine")
			r.Git("commit", "-m", "Bump")
		}, evidence.None, ""},
		{"its names may have landed in a submodule", planText, func(r *gittest.Repo) {
			r.Git("update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",engine")
			r.Git("commit", "-m", "Bump")
		}, evidence.None, ""},
		{"it is for a submodule that has yet to be moved on", "", func(r *gittest.Repo) {
			r.Write("engine/.keep", "")
			r.Git("update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",engine")
			r.Commit("Add the engine")
			r.Commit("Write it down", planPath, planText+"All in `engine/bucket.go`.\n")
		}, evidence.None, ""},
		{"its file is huge", planText + "All in `src/a.go`.\n", func(r *gittest.Repo) {
			r.Commit("Work", "src/a.go", work+strings.Repeat("\n", history.MaxFileSize))
		}, evidence.None, ""},
		{"its names were in a huge file all along", "", func(r *gittest.Repo) {
			r.Commit("Huge", "src/a.go", work+strings.Repeat("\n", history.MaxFileSize))
			r.Commit("Write it down", planPath, planText)
			r.Commit("Shrink", "src/a.go", work)
		}, evidence.None, ""},
		{"its names are in a binary file", planText, func(r *gittest.Repo) { r.Commit("Blob", "tool", "\x00"+work) }, evidence.NotBuilt, ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			r := start(t, test.plan)
			test.then(r)
			v, main := judge(t, r.Root), ""
			if len(v.Commits) > 0 {
				main = v.Commits[0].Subject
			}
			if v.Kind != test.want || main != test.main {
				t.Errorf("got %+v, want %q by %q", v, test.want, test.main)
			}
		})
	}
}

func TestAPlanInTheFirstCommitProvesNothing(t *testing.T) {
	r := gittest.New(t)
	r.Commit("Import", planPath, planText, "src/a.go", work)
	if v := judge(t, r.Root); v.Kind != evidence.None {
		t.Errorf("got %+v", v)
	}
}

func TestAStatedBirthBeatsALateCommit(t *testing.T) {
	r := start(t, "")
	born := r.Now
	r.Commit("Work \x1b[31m", "src/a.go", work)
	r.Commit("Late", planPath, planText+"And `leakyMode`.\n")
	for _, path := range []string{planPath, ""} { // in the repository, and in an agent's folder
		p := read(t, r.Root, planPath)
		p.Path, p.Born = path, born
		v := evidence.Judge(load(t, history.Request{Root: r.Root}), p)
		if got, want := v.Sentence(r.Now), "4 of 5 new names landed in 1 commit, 3 March"; got != want || v.Commits[0].Subject != "Work  [31m" {
			t.Errorf("got %q, want %q, from %+v", got, want, v)
		}
	}
}

func TestAWrongYearIsNoBirth(t *testing.T) {
	r := start(t, "")
	r.Commit("Older work", "src/a.go", work)
	r.Commit("Write it down", planPath, planText)
	p := read(t, r.Root, planPath)
	p.Born = r.Now.AddDate(-1, 0, 0)
	if v := evidence.Judge(load(t, history.Request{Root: r.Root}), p); v.Kind != evidence.None {
		t.Errorf("got %+v", v)
	}
}
