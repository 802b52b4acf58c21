package hosts

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tailscale/hujson"
	"pgregory.net/rapid"
)

// Each ~ in these is a place for space or comments, and each ; for a trailing comma.
var layouts = []string{
	`~{~"model":~"x"~;~}~`,
	`{~"version":~1~,~"hooks":~{~"Stop":~[~{"hooks":[{"command":"say done"}]}~;~]~,~"stop":[~{"command":"say done"}~;~]~;~}~;~}`,
	`{~"lsp":~{~"go":~{"command":["gopls"]}~;~}~,~"other":{"PostToolUse":[{"hooks":[{"command":"lint && planls hook"}]}]}~;~}`,
}

func TestAddThenRemoveKeepsTheUsersSettings(t *testing.T) {
	gap := rapid.SampledFrom([]string{"", "", " ", "\n  ", "\r\n\t", " /* a */ ", " // b\n"})
	rapid.Check(t, func(t *rapid.T) {
		host, layout := rapid.SampledFrom(All).Draw(t, "host"), rapid.SampledFrom(layouts).Draw(t, "layout")
		var text strings.Builder
		for _, r := range layout {
			switch r {
			case '~':
				text.WriteString(gap.Draw(t, "gap"))
			case ';':
				text.WriteString(rapid.SampledFrom([]string{"", ","}).Draw(t, "comma"))
			default:
				text.WriteRune(r)
			}
		}
		before := text.String()
		added, err := host.Add(before)
		again, _ := host.Add(added)
		if err != nil || added == before || again != added || json.Valid([]byte(before)) != json.Valid([]byte(added)) {
			t.Fatalf("adding to %q gave %q, then %q (%v)", before, added, again, err)
		}
		after, err := host.Remove(added)
		if strings.Contains(host.config, "version") && !strings.Contains(before, "version") {
			before = strings.Replace(before, `"x"`, `"x","version":1,"hooks":{}`, 1)
			before = strings.Replace(before, `}]}]}`, `}]}]},"version":1,"hooks":{}`, 1)
		}
		if err != nil || meaning(t, after) != meaning(t, before) || strings.Count(after, "/") != strings.Count(before, "/") {
			t.Fatalf("%q became %q (%v)", before, after, err)
		}
	})
}

func meaning(t *rapid.T, settings string) string {
	minimal, err := hujson.Minimize([]byte(settings))
	if err != nil {
		t.Fatalf("%q: %v", settings, err)
	}
	return string(minimal)
}

func TestAddedLinesTakeTheFilesEnding(t *testing.T) {
	const before = "{\r\n    \"model\": \"x\"\r\n}"
	added, _ := ClaudeCode.Add(before)
	const indented = "\r\n    \"hooks\": {\r\n        \"SessionStart\""
	if strings.Count(added, "\n") != strings.Count(added, "\r\n") || !strings.Contains(added, indented) {
		t.Errorf("got %q", added)
	}
	if after, _ := ClaudeCode.Remove(added); after != before {
		t.Errorf("removing gave %q", after)
	}
}
