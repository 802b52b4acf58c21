// Package codeactions turns edits into the smallest edits, renames and new files that apply
// them. Quick fixes, commands and hooks all come through here. It writes nothing itself.
package codeactions

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	udiff "github.com/aymanbagabas/go-udiff"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Change is everything that happens to files, to be carried out whole or not at all.
type Change []*FileChange

// A FileChange is what happens to one file. Its texts have no byte order mark unless an
// editor's buffer does.
type FileChange struct {
	Path          string
	MoveTo        string // empty if it stays
	Before, After string
	Created       bool
	Removed       bool
	Bookkeeping   bool   // only the header or references change, so the file keeps its place in time
	Left          []Left // references that do not follow the change's moves; its first file holds them all
	Vacates       string // a folder that goes once the moves have emptied it
	Unattests     bool   // it edits a plan that was attested
}

// A TextEdit replaces a span of the text before the change.
type TextEdit struct {
	Span source.Span
	Text string
}

// TextEdits lists the differences between the two texts, in order. None splits a character or a CRLF.
func (c *FileChange) TextEdits() []TextEdit {
	if c.Before == c.After {
		return nil
	}
	whole := narrow(c.Before, TextEdit{source.Span{End: len(c.Before)}, c.After})
	before := whole.Span.In(c.Before)
	if !strings.Contains(before, "\n") || !strings.Contains(whole.Text, "\n") {
		return []TextEdit{whole}
	}
	var edits []TextEdit
	for _, lines := range udiff.Lines(before, whole.Text) {
		span := source.Span{Start: whole.Span.Start + lines.Start, End: whole.Span.Start + lines.End}
		edits = append(edits, narrow(c.Before, TextEdit{span, lines.New}))
	}
	return edits
}

// narrow leaves out what an edit would only write again.
func narrow(text string, e TextEdit) TextEdit {
	old := e.Span.In(text)
	prefix := 0
	for prefix < len(old) && prefix < len(e.Text) && old[prefix] == e.Text[prefix] {
		prefix++
	}
	for !canSplit(old, prefix) || !canSplit(e.Text, prefix) {
		prefix--
	}
	suffix := 0
	for suffix < len(old)-prefix && suffix < len(e.Text)-prefix && old[len(old)-1-suffix] == e.Text[len(e.Text)-1-suffix] {
		suffix++
	}
	for !canSplit(old, len(old)-suffix) || !canSplit(e.Text, len(e.Text)-suffix) {
		suffix--
	}
	return TextEdit{source.Span{Start: e.Span.Start + prefix, End: e.Span.End - suffix}, e.Text[prefix : len(e.Text)-suffix]}
}

func canSplit(text string, at int) bool {
	return at == 0 || at == len(text) || utf8.RuneStart(text[at]) && text[at-1:at+1] != "\r\n"
}

// Diff shows the change as a unified diff, with each path as the given function spells it.
func (c Change) Diff(spell func(path string) string) string {
	var diff strings.Builder
	for _, file := range c {
		from, to := spell(file.Path), spell(file.Path)
		switch {
		case file.Created:
			from = "/dev/null"
		case file.Removed:
			to = "/dev/null"
		case file.MoveTo != "":
			to = spell(file.MoveTo)
			diff.WriteString("rename from " + from + "\nrename to " + to + "\n")
		}
		diff.WriteString(udiff.Unified(from, to, file.Before, file.After))
	}
	return diff.String()
}

// A Left is a reference to a file that moves, which stays as it is.
type Left struct {
	At      plan.Location
	Written string
	Frozen  bool // its tool forbids edits there; otherwise it may mean something else
}

// Left tells the user which references the change leaves as they are, or is "". Each path is as the
// given function spells it.
func (c Change) Left(spell func(path string) string) string {
	const most = 10
	places := map[string][]string{} // by the reason
	for _, file := range c {
		for _, left := range file.Left {
			why := "it may mean something else"
			if left.Frozen {
				why = "its tool forbids edits there"
			}
			places[why] = append(places[why], fmt.Sprintf("%s:%d '%s'", spell(left.At.Path), left.At.Start.Line+1, left.Written))
		}
	}
	var sentences []string
	for _, why := range slices.Sorted(maps.Keys(places)) {
		sentences = append(sentences, "left unchanged, since "+why+": "+source.FirstOf(places[why], most))
	}
	return source.Printable(strings.Join(sentences, "; "))
}
