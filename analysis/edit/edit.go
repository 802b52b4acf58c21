// Package edit describes changes as plain data. Checks and conventions say what they want;
// package codeactions works out the edits.
package edit

import (
	"strings"

	"planls/analysis/source"
)

// An Edit is one change that concerns a plan. Paths are absolute.
type Edit interface{ isEdit() }

// Set gives a key of the pentimento block a value.
type Set struct{ Key, Value string }

// Unset removes a key of the pentimento block.
type Unset struct{ Key string }

// Declare brings the plan's own word for its status or intent in line, where it has one: a status
// line, a suffix, its phases.
type Declare struct{ Key, Value string }

// Tags replaces the plan's tags.
type Tags []string

// Replace puts text in place of a span. Its "\n" becomes the file's line ending.
type Replace struct {
	Path string // one of the plan's files, or one that it shares; empty for the leading one
	Span source.Span
	Text string
}

// Move gives a file another path. References to it follow, and nothing is overwritten.
type Move struct {
	From string // one of the plan's files, or one in its folder; empty for the leading one
	To   string
}

// Create writes a new file, and fails if it exists.
type Create struct{ Path, Text string }

// Write gives a file beside the plan new content, whether or not it exists.
type Write struct{ Path, Text string }

// Remove deletes a file beside the plan, if it exists.
type Remove struct{ Path string }

// Tell shows the user a line of text, and changes nothing.
type Tell string

// On carries edits over to another plan, or to one of a plan's parts.
type On struct {
	Path  string
	Edits []Edit
}

func (Set) isEdit()     {}
func (Unset) isEdit()   {}
func (Declare) isEdit() {}
func (Tags) isEdit()    {}
func (Replace) isEdit() {}
func (Move) isEdit()    {}
func (Create) isEdit()  {}
func (Write) isEdit()   {}
func (Remove) isEdit()  {}
func (Tell) isEdit()    {}
func (On) isEdit()      {}

// A Fix is a titled set of edits: a finding's remedy, or an action on offer.
type Fix struct {
	Title string
	Edits []Edit
	Safe  bool // it involves no guess, so it may be applied unasked
}

// Offer is a fix that the user must choose.
func Offer(title string, edits ...Edit) Fix { return Fix{Title: title, Edits: edits} }

// Safe is a fix that may be applied unasked.
func Safe(title string, edits ...Edit) Fix { return Fix{Title: title, Edits: edits, Safe: true} }

// Insert is the edit to put text at an offset.
func Insert(offset int, text string) Replace { return Replace{Span: source.At(offset), Text: text} }

// Block is the edit to end a part of a text with a block of lines, set off by blank lines.
// The block has no final line break, so a file that lacks one stays that way.
func Block(text string, within source.Span, block string) Replace {
	content := within.Trim(text)
	if content.Empty() || content.In(text) == source.BOM {
		return Insert(source.LineAt(text, within.Start).Start, block+"\n")
	}
	end := source.LineAt(text, content.End).End
	if next := source.NextLine(text, end); next < len(text) && strings.TrimSpace(source.LineAt(text, next).In(text)) != "" {
		block += "\n"
	}
	return Insert(end, "\n\n"+block)
}

// RemoveLine is the edit to delete the line that holds an offset.
func RemoveLine(text string, offset int) Replace {
	return Replace{Span: source.WholeLines(text, source.At(offset))}
}
