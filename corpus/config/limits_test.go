package config

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"planls/analysis/plan"
	"planls/internal/plantest"
)

func readConfig(t *testing.T, text string) Config {
	path := filepath.Join(t.TempDir(), ProjectFile)
	plantest.Write(t, path, text)
	return Read(path, true)
}

func TestLimits(t *testing.T) {
	times := strings.Repeat
	for _, c := range []struct{ text, fault string }{
		{"exclude = " + times("[", 3_000_000), "larger than 64 KiB"},
		{"exclude = " + times("[", 60_000), "64 levels"},
		{"a = " + times("{a=", 20_000), "64 levels"},
		{times("a.", 30_000) + "a = 1", "64 levels"},
		{"a = " + times(`[ "]", ']', """]"""", # ]`+"\n", 100), "64 levels"},
		{"exclude = ['" + times("{,}", 30) + "']", "more than 1000 patterns"},
		{"exclude = [" + times("'a',", 1001) + "]", "more than 1000 patterns"},
		{"exclude = ['" + times("**/", 9) + "']", "** more than 8 times"},
		{"exclude = ['" + times("a", 513) + "']", "longer than 512 bytes"},
		{"folders = [" + times("'a',", 201) + "]", "more than 200 folders"},
		{"folders = ['*/*/*/*/*']", "more than 4 levels"},
		{"# " + times("[.", 100) + "\nexclude = [" + times(`"[[].md",`, 1000) + "]", ""},
	} {
		if err := readConfig(t, c.text).Err; (err == nil) != (c.fault == "") || !strings.Contains(fmt.Sprint(err), c.fault) {
			t.Errorf("%.40q gives %v, want %q", c.text, err, c.fault)
		}
	}
}

func TestSettingsLimits(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	for _, c := range []struct{ text, fault string }{
		{strings.Repeat("[", 3_000_000), "larger than 2048 KiB"},
		{strings.Repeat(`["]",/*]*/`, 100), "64 levels"},
		{`{"allow": [` + strings.Repeat(`"Bash(test \"[.)", {}, 1.5,`, 1000) + `0]}`, ""},
	} {
		plantest.Write(t, path, c.text)
		if _, err := ReadSettings(path); (err == nil) != (c.fault == "") || !strings.Contains(fmt.Sprint(err), c.fault) {
			t.Errorf("%.40q gives %v, want %q", c.text, err, c.fault)
		}
	}
}

func TestExcludes(t *testing.T) {
	root := t.TempDir()
	for _, c := range []struct {
		pattern, path string
		want          bool
	}{
		{"*-{wip,draft}.md", "plans/a-draft.md", true},
		{"*-{wip,draft}.md", "plans/a-done.md", false},
		{"{a,b{c,}}.md", "plans/b.md", true},
		{"plans/{old,tmp}/", "plans/tmp/deep/a.md", true},
		{"./plans/{old,tmp}", "docs/plans/old/a.md", false},
		{"a[{]b.md", "plans/a{b.md", true},
		{"a{[,],x}b.md", "plans/a,b.md", true},
		{"~/plans/{a,b}.md", "plans/b.md", true},
		// Matched with their braces, these would never finish.
		{strings.Repeat("*{a}", 60) + "b", "plans/" + strings.Repeat("a", 200), false},
		{strings.Repeat("**/{a}/", 8) + "b", strings.Repeat("a/", 200) + "c", false},
	} {
		config := readConfig(t, "exclude = ['"+c.pattern+"']")
		got := config.Excludes(ReadEnv(plantest.Getenv(root)), plan.Place{Root: root, Path: filepath.Join(root, c.path)})
		if got != c.want || config.Err != nil {
			t.Errorf("%s excludes %s: %v, %v", c.pattern, c.path, got, config.Err)
		}
	}
}
