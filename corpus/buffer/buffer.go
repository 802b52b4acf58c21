// Package buffer works out how an editor's buffer stands to its file.
//
// Agents write plans while editors hold them, and an editor may not reload: VS Code leaves a hidden
// tab outside the workspace as it was. LSP has no flag for unsaved edits, so they are inferred: a
// buffer has none if it equals a text that the file has had on disk since it was opened.
package buffer

import (
	"hash/maphash"
	"slices"
	"strings"

	"planls/analysis/source"
)

// A State says whether the buffer has unsaved edits, and whether the file has changed under it.
type State uint8

// The states of a buffer.
const (
	InStep   State = iota // neither has changed
	Behind                // the file has changed, moved or gone, and is what counts
	Edited                // the buffer has unsaved edits, and is what counts
	Conflict              // both have changed: the buffer counts, but saving it would lose the file's text
)

// Unsaved reports whether the buffer holds edits that are not on disk.
func (s State) Unsaved() bool { return s == Edited || s == Conflict }

// A Buffer is the text of an open file, with what has been seen of that file on disk.
type Buffer struct {
	text    string
	current Digest
	onDisk  []Digest // from the text that the buffer stems from to the present one; never empty
	typed   []Digest // the buffer's latest unsaved texts, any of which the editor may be saving
}

const mostTyped = 256

// Open starts a buffer. If it differs from its file, it has unsaved edits.
func Open(text string, file Digest) *Buffer {
	b := &Buffer{onDisk: []Digest{file}}
	b.SetText(text)
	return b
}

// Text is what the editor holds.
func (b *Buffer) Text() string { return b.text }

// Holds reports whether the buffer's text is the given one.
func (b *Buffer) Holds(text Digest) bool { return b.current == text }

// State is as of the last call to [Buffer.SetFile].
func (b *Buffer) State() State {
	switch file := b.file(); {
	case b.current == file:
		return InStep
	case slices.Contains(b.onDisk, b.current):
		return Behind
	case b.onDisk[0] == file:
		return Edited
	}
	return Conflict
}

func (b *Buffer) file() Digest { return b.onDisk[len(b.onDisk)-1] }

// SetText records an edit or a reload. Call [Buffer.SetFile] first, or a reload looks like an edit.
func (b *Buffer) SetText(text string) {
	b.text, b.current = text, DigestOf(text)
	if i := slices.Index(b.onDisk, b.current); i >= 0 {
		// No editor reloads an older text, so a return to one is an undo, and unsaved.
		b.onDisk, b.typed = b.onDisk[i:], nil
	} else {
		b.typed = append(b.typed[max(0, len(b.typed)-mostTyped):], b.current)
	}
}

// SetFile records what is on disk now.
func (b *Buffer) SetFile(file Digest) {
	if file == b.file() {
		return
	}
	if i := slices.Index(b.typed, file); i >= 0 || file == b.current { // a save, perhaps with typing since
		b.onDisk, b.typed = []Digest{file}, b.typed[i+1:]
	} else {
		b.onDisk = append(b.onDisk, file)
	}
}

// MarkClean records the editor's word that the buffer has no unsaved edits.
func (b *Buffer) MarkClean() {
	b.onDisk, b.typed = slices.Compact([]Digest{b.current, b.file()}), nil
}

// A Digest identifies a text, apart from what editors change on loading one: the byte order mark,
// the line endings and a missing last line break.
type Digest uint64

// NoFile stands for a file that is missing or cannot be read.
const NoFile Digest = 0

var seed = maphash.MakeSeed()

// DigestOf is the digest of a text, which is never [NoFile].
func DigestOf(text string) Digest {
	return Digest(maphash.String(seed, strings.TrimSuffix(plain(text), "\n")) | 1)
}

// plain is a text with LF for every line ending, and no byte order mark.
func plain(text string) string {
	return strings.ReplaceAll(source.WithoutLoneCR(strings.TrimPrefix(text, source.BOM)), "\r\n", "\n")
}
