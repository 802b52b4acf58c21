package inline

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestSpans(t *testing.T) {
	for markdown, want := range map[string][]Span{
		"":                              nil,
		"1. Add `a_b` to **the *new***": {{"1. Add ", ""}, {"a_b", Code}, {" to ", ""}, {"the ", Strong}, {"new", Emphasis}},
		"~~Drop~~ snake_case_name":      {{"Drop", Strike}, {" snake_case_name", ""}},
		"[run](command:x) ![a](b.png)":  {{"run a", ""}},
		"# Vec<T> <img src=x> \\* 2":    {{"# Vec<T> <img src=x> * 2", ""}},
		"a&#27;[2J\u202eb &amp; **c":    {{"a [2J b & **c", ""}},
	} {
		if got := Spans(markdown); !slices.Equal(got, want) {
			t.Errorf("Spans(%q) = %q, want %q", markdown, got, want)
		}
	}
}

func FuzzSpans(f *testing.F) {
	f.Add("**a `b`** ~~_c_~~ ![d](e) [f][g] &#27; \\* \x1b\xff")
	f.Fuzz(func(t *testing.T, markdown string) {
		for _, span := range Spans(markdown) {
			if span.Text == "" || !utf8.ValidString(span.Text) || strings.ContainsFunc(span.Text, unicode.IsControl) {
				t.Errorf("%q", span.Text)
			}
		}
	})
}
