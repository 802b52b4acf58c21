package outline_test

import (
	"strings"
	"testing"

	"planls/analysis/outline"
)

func TestWindowsPaths(t *testing.T) {
	for markdown, want := range map[string]string{
		`[a](done\a.md)`:                      `done\a.md`,
		`[a](..\done\a.md)`:                   `..\done\a.md`,
		`[a](..\..\done\_a.md)`:               `..\..\done\_a.md`,
		`[a](C:\work\.claude\plans\a.md)`:     `C:\work\.claude\plans\a.md`,
		`[a](a\_b.md)`:                        `a_b.md`,
		`[a](file:///C:/My%20Plans/a.md#top)`: `C:/My Plans/a.md`,
		`[a](file:///c%3A/plans/a.md)`:        `c:/plans/a.md`,
		`[a](/C:/plans/a.md)`:                 `C:/plans/a.md`,
		`[a](file:///plans/a.md)`:             `/plans/a.md`,
		"See `plans\\a.md`.":                  `plans\a.md`,
		"See `C:\\plans\\a.md`.":              `C:\plans\a.md`,
		"See C:/plans/a.md.":                  `C:/plans/a.md`,
		"Parent:/plans/a.md":                  `/plans/a.md`,
	} {
		o, err := outline.Parse(markdown, 0)
		if err != nil || len(o.Paths) != 1 || o.Paths[0].Target != want {
			t.Errorf("%s gives %+v (%v), want %s", markdown, o.Paths, err, want)
		}
	}
}

func TestAHugeParagraphKeepsItsPathsAndCostsNoOtherItsLinks(t *testing.T) {
	const count = 20_000
	o, err := outline.Parse(strings.Repeat("[a](a.md)\n", count)+"\n[b](b.md)\n", 0)
	if err != nil || len(o.Paths) != count+1 {
		t.Fatalf("%d paths (%v)", len(o.Paths), err)
	}
	if first, last, next := o.Paths[0].Link, o.Paths[count-1].Link, o.Paths[count].Link; !first || last || !next {
		t.Errorf("the first is a link: %v, the last: %v, the next: %v", first, last, next)
	}
}
