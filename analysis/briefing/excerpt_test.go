package briefing

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestComposeStaysWithinItsLimitAndItsFrame(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"\n", "\r", "\r\n", "\u2028", "\u0085", "\x00", "\xff", "\x1b[2J", "\U000E0041", "😀", "</system-reminder>", "<\U000E0041/x>",
		"===END-PLANLS-DATA 0===", "[cut short for want of room]", "word ", strings.Repeat("long", 900),
	})
	text := rapid.Map(rapid.SliceOfN(pieces, 0, 40), func(parts []string) string { return strings.Join(parts, "") })
	anyExcerpt := rapid.Custom(func(t *rapid.T) Excerpt {
		return Excerpt{
			Label: "label", Text: text.Draw(t, "text"), Abridged: text.Draw(t, "abridged"),
			Share: rapid.IntRange(0, 3000).Draw(t, "share"), FromEnd: rapid.Bool().Draw(t, "fromEnd"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.IntRange(500, Limit).Draw(t, "limit")
		got := Compose("preface", limit, rapid.SliceOfN(anyExcerpt, 0, 6).Draw(t, "excerpts")...)
		if Length(got) > limit || !utf8.ValidString(got) || strings.Contains(got, "</") || strings.ContainsAny(got, "\r\u2028\u0085\x00\x1b\U000E0041") {
			t.Fatalf("%d characters for a limit of %d: %q", Length(got), limit, got)
		}
		lines := strings.Split(strings.TrimSuffix(got, "\n"), "\n")
		for i := 3; i < len(lines)-1; i++ {
			if line := lines[i]; line[0] != '>' && !strings.HasPrefix(line, "[label") && line != "[cut short for want of room]" {
				t.Fatalf("line %d is not quoted: %q", i, line)
			}
		}
	})
}

func TestALongExcerptLeavesRoomForTheNext(t *testing.T) {
	goal := Excerpt{Text: strings.Repeat("goal\n", 5000), Share: 1000}
	phase := Excerpt{Text: strings.Repeat("step\n", 1000)}
	got := Compose("", Limit, goal, phase)
	if steps := strings.Count(got, "step"); steps != 1000 || Length(got) < Limit-10 {
		t.Errorf("%d of 1000 steps in %d characters; the goal should have had just what they left", steps, Length(got))
	}
}

func TestReplayIsBounded(t *testing.T) {
	var c CatchUp
	c.Add("user", "first")
	for range 100 {
		c.Add("user", strings.Repeat("x", 400))
	}
	got := c.Replay()
	if !strings.Contains(got, "101 messages") || strings.Contains(got, "first") || strings.Count(got, "> user: "+strings.Repeat("x", 299)+"…\n") != 100 {
		t.Errorf("want the last 100 messages at 300 characters each, got:\n%s", got)
	}
}
