package header_test

import (
	"fmt"
	"strings"
	"testing"

	"planls/analysis/header"
)

func TestWhereAHeaderMayStand(t *testing.T) {
	for text, want := range map[string]string{
		"<!-- 7f3c -->\n---\nname: A\n---\nBody":                                    "A",
		"\uFEFF<!-- a -->\r\n\r\n<!--\r\nb\r\n-->\r\n---\r\nname: A\r\n---\r\nBody": "A",
		"+++\nname = \"A\" # why\n[extra]\nname = \"B\"\n+++\nBody":                 "A",
		"+++\r\nname = 'A'\r\n+++\r\nBody":                                          "A",
		"<!-- a --> words\n---\nname: A\n---\n":                                     "",
		"<!-- never closed\n---\nname: A\n---\n":                                    "",
		"<!-- a -->\n---\n# Title\n\nWords\n\n---\n":                                "",
		"+++\nname = \"A\"\n":                                                       "",
	} {
		h := header.Parse(text)
		if h.Text("name") != want || h.Present != (want != "") || h.Present && text[h.Span.End:] != "Body" || len(h.Problems) > 0 {
			t.Errorf("%q gives %+v", text, h)
		}
	}
}

func TestBadTOMLIsReported(t *testing.T) {
	for inside, want := range map[string]string{"name = A": "invalid TOML", "a = " + strings.Repeat("[", 1<<20): "limit of 4 KiB"} {
		if h := header.Parse("+++\n" + inside + "\n+++\n"); len(h.Problems) != 1 || !strings.Contains(h.Problems[0].Message, want) {
			t.Errorf("the problems are %+v, want %q", h.Problems, want)
		}
	}
}

func TestASafeMendKeepsTheType(t *testing.T) {
	for value, want := range map[string]string{ // "" if no mend is safe
		"[@x]":          `["@x"]`,
		"[@x, 2,  `y`]": "[\"@x\", 2,  \"`y`\"]",
		"@x":            `"@x"`,
		"one: two":      `"one: two"`,
		"-":             `"-"`,
		"[WIP] Export":  `"[WIP] Export"`,
		"**Done** now":  `"**Done** now"`,
		"[[@x], y]":     "",
		"[@x] # who":    "",
		"[a, b],":       "",
		"[a,, b]":       "",
		"{who: @x}":     "",
		"- a":           "",
		"*owner":        "",
		"| words":       "",
		"a: b # why":    "",
	} {
		got := ""
		problems := header.Parse("---\nkey: " + value + "\n---\n").Problems
		if len(problems) > 0 && problems[0].Mend != nil && problems[0].Mend.Safe {
			got = problems[0].Mend.Text
		}
		if got != want || len(problems) == 0 {
			t.Errorf("%s has %d problems and is safely mended to %q, want %q", value, len(problems), got, want)
		}
	}
}

func TestAStateFileMayHaveThousandsOfKeys(t *testing.T) {
	var text strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&text, "1-%d-story: done\n", i)
	}
	if h := header.ParseBare(text.String()); len(h.Problems) > 0 || h.Text("1-2999-story") != "done" {
		t.Errorf("problems %v, last key %q", h.Problems, h.Text("1-2999-story"))
	}
}

func TestTabsAreOneProblem(t *testing.T) {
	const last = "owner: jo\nscript: |\n  a\n  \tb\nmore:\n\tkey: c\n---\n"
	lf := "---\nneeds:\n" + strings.Repeat("\t- a\n", 20) + last
	for _, ending := range []string{"\n", "\r\n"} {
		text := strings.ReplaceAll(lf, "\n", ending)
		h := header.Parse(text)
		if len(h.Problems) != 1 || h.Problems[0].Mend == nil || h.Text("owner") != "jo" {
			t.Fatalf("the problems are %+v, and the owner is %q", h.Problems, h.Text("owner"))
		}
		mend := h.Problems[0].Mend
		mended := text[:mend.Span.Start] + strings.ReplaceAll(mend.Text, "\n", ending) + text[mend.Span.End:]
		if want := strings.ReplaceAll(text, "\n\t", "\n  "); mended != want {
			t.Errorf("it is mended to %q, want %q", mended, want)
		}
	}
}
