package history

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"planls/analysis/evidence"
)

// The scanner's short cuts must lose no name, and make none out of half a word.
func TestScannerAgreesWithReadingEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		piece := rapid.StringMatching(`([a-c]{3}[A-C][a-c]{2}[ \n]?){0,60}`)
		pieces := rapid.SliceOfN(piece, 8, 8).Draw(t, "pieces")
		s, want := newScanner(), map[evidence.Key]int32{}
		var previous []byte
		for commit := range int32(4) {
			pieces[rapid.IntRange(0, 7).Draw(t, "place")] = piece.Draw(t, "edit")
			text := []byte(strings.Join(pieces, ""))
			s.scan("a.go", text, previous, commit)
			for start, end := range evidence.Identifiers(text) {
				if _, seen := want[evidence.KeyOf(text[start:end])]; !seen {
					want[evidence.KeyOf(text[start:end])] = commit
				}
			}
			previous = slices.Clone(text)
		}
		if !maps.Equal(s.first, want) {
			t.Errorf("found %d names, want %d", len(s.first), len(want))
		}
	})
}
