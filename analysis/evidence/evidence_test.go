package evidence

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"planls/analysis/outline"
	"planls/analysis/source"
)

func parse(t testing.TB, text string) *outline.Outline {
	o, err := outline.Parse(text, 0)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestMentions(t *testing.T) {
	for text, want := range map[string]string{
		"Call parseFile, `HTTPServer` and MAX_SIZE on GitHub, not `router`, `aB_c` or __init__.": "parseFile HTTPServer MAX_SIZE",
		"See `src/my_api.go:120`, @lib\\b.ts and [it](../c/d.py#L7).":                            "src/my_api.go:120 lib/b.ts c/d.py:7",
		"**main.go** and `.github/ci.yml`, in Node.js 1.2":                                       "main.go .github/ci.yml",
		"Not https://example.com/someThing.js, `*.test.ts`, `<id>/a.go` or ~/my_file.sh":         "",
		"file:///home/me/app/a.go": "/home/me/app/a.go",
		"Text\n\n```js\nres.json(a.b.c, res.json)\n├── tree.js\nnew UserStore()\n```": "`tree.js `UserStore",
		"Text\r\n\r\n```\r\ngit commit -am 'fix: use newName here'\r\n```\r\n":        "`fix: use newName here",
	} {
		var got []string
		for _, m := range Mentions(parse(t, text)) {
			if m.Line > 0 {
				m.Text += fmt.Sprint(":", m.Line)
			}
			if m.Fenced {
				m.Text = "`" + m.Text
			}
			got = append(got, m.Text)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestRead(t *testing.T) {
	got := Read(
		parse(t, "# Limits\n\n`a/b.go`\n\n## Task 1: Do\n\n### Step 1\n\n- Create: `a/b.go`\n\n## Out of scope\n\n`notThis`\n"),
		parse(t, "# More\n\n## Phase 2\n\n```\nfencedName bothWays\n```\n\n`bothWays`\n"),
	)
	want := []Promise{{"a/b.go", Path, 1, false, true}, {"fencedName", Identifier, 2, true, false}, {"bothWays", Identifier, 2, false, false}}
	if got.Title != "Limits" || !slices.Equal(got.Names, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSentence(t *testing.T) {
	on := func(days ...string) (commits []Commit) {
		for _, day := range days {
			date, _ := time.Parse(time.DateOnly, day)
			commits = append(commits, Commit{Time: date.Unix()})
		}
		return commits
	}
	names := func(n int) []string { return make([]string, n) }
	for want, v := range map[string]Verdict{
		"": {},
		"14 of 15 new names landed in 3 commits, 12 to 14 March":                                                     {Kind: Built, Found: names(14), Missing: names(1), Commits: on("2026-03-13", "2026-03-14", "2026-03-12")},
		"2 commits match its title, 2 of its commit messages and 3 of its files, 30 December 2025 to 2 January 2026": {Kind: Built, Echoed: true, Prescribed: 2, Edited: 3, Commits: on("2025-12-30", "2026-01-02")},
		"1 of 1 new name landed in 2 commits, 30 May to 2 June 2025; the log also matches its title":                 {Kind: Built, Echoed: true, Found: names(1), Commits: on("2025-05-30", "2025-06-02")},
		"4 of 6 new names landed in 1 commit, 2 June; one phase left no trace":                                       {Kind: PartlyBuilt, Found: names(4), Missing: names(2), Commits: on("2026-06-02"), Stalled: true},
		"3 new names not yet committed": {Kind: PartlyBuilt, Uncommitted: names(3), Missing: names(1)},
		"5 new names never landed":      {Kind: NotBuilt, Missing: names(5)},
		"8 of 9 new names never landed": {Kind: NotBuilt, Found: names(1), Missing: names(8)},
	} {
		if got := v.Sentence(time.Date(2026, time.July, 1, 0, 0, 0, 0, time.UTC)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLanded(t *testing.T) {
	o := parse(t, "- [ ] `newName` by `oldName`\n- [ ] `newName` and `lostName`\n- [ ] `oldName`\n")
	v := Verdict{Found: []string{"newName"}, Missing: []string{"lostName"}}
	for i, want := range []bool{true, false, false} {
		if v.Landed(Mentions(o), o.Boxes[i].Text) != want {
			t.Errorf("step %d: want %v", i+1, want)
		}
	}
}

func FuzzMentions(f *testing.F) {
	f.Add("# T\n\n`a/b.go:1` someName\n\n```\ngit commit -m \"$(cat <<'EOF'\na b c\n```\n")
	f.Fuzz(func(t *testing.T, text string) {
		o, err := outline.Parse(text, 0)
		if err != nil {
			return
		}
		last := source.Span{}
		for _, m := range Mentions(o) {
			if m.Span.Start < last.End || m.Span.End > len(text) || m.Span.Empty() {
				t.Fatalf("%+v follows %v", m, last)
			}
			last = m.Span
		}
		Read(o)
	})
}

func BenchmarkRead(b *testing.B) {
	var text strings.Builder
	for n := 0; text.Len() < 8<<10; n++ {
		fmt.Fprintf(&text, "## Task %d\n\nCreate `src/part%[1]d.go`. It holds `newPart%[1]d`, which the server calls once for each request.\n\n", n)
		text.WriteString(strings.Repeat("- [ ] Run the tests, and make sure that they pass before going on\n", 4) + "\n")
	}
	o := parse(b, text.String())
	for b.Loop() {
		Read(o)
	}
}
