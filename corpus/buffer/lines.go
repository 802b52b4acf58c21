package buffer

import (
	"strings"

	udiff "github.com/aymanbagabas/go-udiff"
)

// A LineMap says where the lines of one text are in another, such as a file's in a buffer that is
// behind it. Lines count from 0.
type LineMap []hunk

// A hunk is a run of lines, from start up to end, that the other text replaces with added others.
type hunk struct{ start, end, added int }

// MapLines compares two texts.
func MapLines(from, to string) LineMap {
	from, to = strings.TrimSuffix(plain(from), "\n")+"\n", strings.TrimSuffix(plain(to), "\n")+"\n"
	var hunks LineMap
	line, offset := 0, 0
	for _, edit := range udiff.Lines(from, to) {
		start := line + strings.Count(from[offset:edit.Start], "\n")
		line, offset = start+strings.Count(from[edit.Start:edit.End], "\n"), edit.End
		hunks = append(hunks, hunk{start, line, strings.Count(edit.New, "\n")})
	}
	return hunks
}

// Find returns a line's number in the other text, or false if that lacks the line.
func (m LineMap) Find(line int) (int, bool) {
	shift := 0
	for _, h := range m {
		if line < h.start {
			break
		}
		if line < h.end {
			return 0, false
		}
		shift += h.added - (h.end - h.start)
	}
	return line + shift, true
}
