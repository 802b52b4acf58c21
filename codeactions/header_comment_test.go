package codeactions_test

import (
	"strings"
	"testing"

	"planls/analysis/edit"
	"planls/codeactions"
)

func TestTheHeaderBelowACommentIsEdited(t *testing.T) {
	const (
		cursor = "<!-- 7f3c -->\n---\ntodos:\n  - id: a\n    status: completed\n  - id: b\n    status: pending\n"
		body   = "---\n# Quiet\n"
	)
	above := func(block string) string { return "---\npentimento:\n" + block + "---\n" + cursor + body }
	for before, block := range map[string]string{
		cursor + body:                 "  intent: queued\n",
		above("  status: complete\n"): "  intent: queued\n",
		above("  status: complete\n  tags: [a] # mine\n  parent: b\n"): "  intent: queued\n  tags: [a] # mine\n  parent: b\n",
		above("  status: complete\n  pinned: true\n"):                  "  status: complete\n  pinned: true\n  intent: queued\n",
		above("  status: superseded\n"):                                "  status: superseded\n  intent: queued\n",
	} {
		for _, saved := range []func(string) string{strings.Clone, func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }} {
			after, err := codeactions.EditHeader(saved(before), false, edit.Set{Key: "intent", Value: "queued"})
			if want := saved(cursor + "pentimento:\n" + block + body); after != want {
				t.Errorf("%q becomes %q (%v), want %q", saved(before), after, err, want)
			}
		}
	}
}

func TestHeadersThatCannotBeEditedAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"---\nname: a\n---\n<!-- b -->\n---\nkey: c\n---\n":                                    "two headers",
		"---\npentimento:\n  parent: a\n---\n<!-- b -->\n---\n  indented: c\n---\n":            "two headers",
		"+++\ntitle = 'A'\n+++\n":                                                              "TOML",
		"---\npentimento:\n  parent: a\n---\n<!-- b -->\n---\npentimento:\n  parent: c\n---\n": "two headers",
	} {
		if _, err := codeactions.EditHeader(text, false, edit.Set{Key: "intent", Value: "queued"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v", text, err)
		}
	}
}
