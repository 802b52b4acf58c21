package search

import (
	"slices"
	"strings"
	"testing"

	"planls/analysis/source"
)

// FuzzQuery expects no shortcut to lose a match, of words or of a pattern, and a snippet to be printable.
func FuzzQuery(f *testing.F) {
	f.Add(`OAuth認証 "rate limit"`, "---\npentimento:\n  tags: [a]\n---\n# OAuth の認証\r\n"+strings.Repeat("é ", 40)+"**Rate limit**\x1b")
	f.Add(`(?-i:Re)try.*bud[gk]et|ſ\b`, "Retry the\nbudget, Retry the bud\u212aet")
	f.Fuzz(func(t *testing.T, query, text string) {
		sketch := NewSketch([]string{text})
		if p, err := Compile(query); err == nil {
			if want := p.MatchString("T\n" + text); p.Matches("T", text) != want || want && !p.MayMatch("T", sketch) {
				t.Errorf("package regexp says %v", want)
			}
		}
		q, err := Parse(query)
		if err != nil {
			return
		}
		s := &Subject{}
		s.Add("a.md", text, len(text)/2)
		found := q.Score(s) > 0
		lacksAWord := slices.ContainsFunc(q.words, func(w word) bool { return !strings.Contains(s.Texts[0].Text, w.head+w.tail) })
		if found && !q.MayMatch(s, sketch) || !found && !lacksAWord {
			t.Errorf("found is %v", found)
		}
		if snippet, _ := q.Snippet(s); snippet.Text != source.Printable(snippet.Text) || snippet.Line > strings.Count(source.WithoutLoneCR(text), "\n") {
			t.Errorf("%+v", snippet)
		}
	})
}
