package search

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPatternAgreesWithRegexp(t *testing.T) {
	joined := func(most int, pieces ...string) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, most), func(s []string) string { return strings.Join(s, "") })
	}
	patterns := joined(6, "a", "ab", "abk", "K", "s", "é", "Σ", "认证", " ", "@", "`", ".", ".*", "?", "+", "{0,2}", "{2}", "|", "(a|ks)", "[ab]", "[^a]",
		`\s`, `\n`, `\b`, `\B`, "^", "$", "(?m)", "(?s)", "(?-i)", `\x{fffd}`, `\r`)
	texts := joined(10, "a", "A", "b", "AbK", "认证", "k", "\u212a", "S", "ſ", "É", "ς", "认", "证", " ", "@", "`", "\n", "\r\n", "\xff", "\xaa")
	rapid.Check(t, func(t *rapid.T) {
		written := patterns.Draw(t, "pattern")
		p, err := Compile(written)
		if _, wantErr := regexp.Compile(written); (err == nil) != (wantErr == nil) {
			t.Fatalf("got the error %v, want %v", err, wantErr)
		} else if err != nil {
			return
		}
		for range 30 {
			title, body := texts.Draw(t, "title"), texts.Draw(t, "body")
			if got, want := p.Matches(title, body), p.MatchString(title+"\n"+body); got != want {
				t.Fatalf("got %v, want %v", got, want)
			} else if want && !p.MayMatch(title, NewSketch([]string{body})) {
				t.Fatal("the sketch rules out a match")
			}
		}
	})
}

func TestSketchRulesOutMissingWords(t *testing.T) {
	sketch := NewSketch([]string{"Rotate the SECRET.", "轮换密钥 Überblick"})
	for query, want := range map[string]bool{"secret 密钥": true, "ÜBERBLICK": true, "secret vault": true, "secret nonce": false, "插件": false} {
		if got := parse(t, query).MayMatch(&Subject{Names: "vault"}, sketch); got != want {
			t.Errorf("%s: got %v", query, got)
		}
	}
}

func TestWords(t *testing.T) {
	for query, want := range map[string][]string{
		" retry  budget ":           {"retry", "budget"},
		`OAuth認証 "rate limit"`:      {"OAuth", "認証", "rate limit"},
		"插件\u3000市场，搜索":             {"插件", "市场", "搜索"},
		"サーバーの読み込み":                 {"サーバーの読み込み"},
		`c++ foo() .env (["unended`: {"c++", "foo()", ".env", "([", "unended"},
		"\"\" \x00\t,":              nil,
	} {
		if got := Words(query); !slices.Equal(got, want) {
			t.Errorf("Words(%q) = %q, want %q", query, got, want)
		}
	}
}

func subject(title, names, text string) *Subject {
	s := &Subject{Title: title, Names: names}
	headerEnd := strings.Index(text, "\n---\n")
	s.Add("a.md", text, max(0, headerEnd+1))
	return s
}

func parse(t *testing.T, query string) *Query {
	t.Helper()
	q, err := Parse(query)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func TestRanking(t *testing.T) {
	bestFirst := []*Subject{
		subject("Audit log", "", ""),
		subject("Rotate the audit log", "", ""),
		subject("Log every audit", "", ""),
		subject("", "", strings.Repeat("The audit log.\n", 50)),
		subject("", "", "The audit log."),
		subject("", "", "A log of each audit."),
		subject("", "", "A log.\nAn audit."),
		subject("", "", "A catalog.\nAn audit."),
		subject("Audit", "audit", "An audit."),
	}
	q := parse(t, "audit LOG")
	for i, s := range bestFirst[1:] {
		if better, worse := q.Score(bestFirst[i]), q.Score(s); better <= worse {
			t.Errorf("%v scores %v, and %v %v", bestFirst[i], better, s, worse)
		}
	}
	if score := q.Score(bestFirst[len(bestFirst)-1]); score != 0 {
		t.Errorf("a plan that lacks a word scores %v", score)
	}
}

func TestSnippet(t *testing.T) {
	text := "---\r\noverview: Tidy up\r\npentimento:\r\n  status: partial\r\nowner: platform\n---\n# Retry budget\n\nRetry once.\n" +
		"- [ ] Cap the **budget** of each `retry`\x1b\n" + strings.Repeat("很长的句子", 30) + "插件市场\nCall __init__ first.\n"
	for query, want := range map[string]Snippet{
		"retry BUDGET": {"a.md", 9, "[ ] Cap the budget of each retry"},
		"budget tidy":  {"a.md", 1, "overview: Tidy up"},
		"retry 插件":     {"a.md", 10, "…的句子很长的句子插件市场"},
		"tidy":         {"a.md", 1, "overview: Tidy up"},
		"platform":     {"a.md", 4, "owner: platform"},
		"市场 插件":        {"a.md", 10, "…的句子很长的句子插件市场"},
		"__init__":     {"a.md", 11, "Call __init__ first."},
		"partial":      {},
	} {
		if got, _ := parse(t, query).Snippet(subject("Retry budget", "", text)); got != want {
			t.Errorf("%s: got %+v, want %+v", query, got, want)
		}
	}
}

func TestTextAsOtherSystemsSaveIt(t *testing.T) {
	for query, text := range map[string]string{
		"naïve":       "# T\nA nai\u0308ve cache\n",
		"ログイン":        "# T\nロク\u3099イン\n",
		"cafe\u0301":  "# T\nThe café\n",
		"lone return": "# T\rA lone return\r",
		"&\xff":       "# T\nA &\xe5\n",
	} {
		q, s := parse(t, query), subject("T", "", text)
		if snippet, _ := q.Snippet(s); !q.MayMatch(s, NewSketch([]string{text})) || q.Score(s) == 0 || snippet.Line != 1 {
			t.Errorf("%q in %q: %+v", query, text, snippet)
		}
	}
}

func TestANameMayHoldItsAccentsApart(t *testing.T) {
	q, sketch := parse(t, "r\u00e9servation"), NewSketch([]string{"# Seats"})
	subject := func() *Subject { return &Subject{Names: "re\u0301servation"} } // as macOS may spell a file's name
	if !q.IsNamedIn(subject()) || !q.MayMatch(subject(), sketch) || q.Score(subject()) == 0 {
		t.Error("it was not found")
	}
}
