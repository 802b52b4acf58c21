package transcripts

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// FuzzReaders checks that no input upsets a reader, and that reading a file in two goes gives the
// same facts as reading it in one. The second go reuses the line buffer, so this also catches a
// string that was kept without being cloned.
func FuzzReaders(f *testing.F) {
	archives, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range archive.Files {
			if strings.HasSuffix(file.Name, extension) {
				f.Add(bytes.ReplaceAll(file.Data, []byte("<home>"), []byte("/home/ana")), uint(len(file.Data)/2))
			}
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, cut uint) {
		cut %= uint(len(data) + 1)
		if _, whole := parseObject(data[bytes.LastIndexByte(data[:cut], '\n')+1 : cut]); whole {
			cut = 0 // A whole object counts at once, whatever later joins it on its line.
		}
		for _, format := range []format{claude, claudeSubagent, cursor, antigravity} {
			once, twice := absorbInGoes(format, data), absorbInGoes(format, data[:cut], data)
			if !reflect.DeepEqual(once, twice) {
				t.Errorf("in one go:\n%+v\nin two:\n%+v", once, twice)
			}
		}
	})
}

func absorbInGoes(format format, versions ...[]byte) transcript {
	t := transcript{Path: "/srv-my-shop/agent-transcripts/1/t.jsonl", Format: format}
	for _, data := range versions {
		records := recordReader{from: bytes.NewReader(data[t.Offset:])}
		for record := range records.all() {
			t.absorb(record, "/home/ana")
		}
		t.Offset += records.consumed
	}
	return t
}

// FuzzAbridger checks that a line stays valid, with its short strings intact, wherever the cut and
// the edges of the pieces fall among escape sequences.
func FuzzAbridger(f *testing.F) {
	for shift := range uint8(12) {
		f.Add("\"\\\x01é\\", shift, shift)
	}
	f.Fuzz(func(t *testing.T, unit string, shift, pieceSize uint8) {
		long := strings.Repeat("x", int(shift)) + strings.Repeat(unit, maxString/max(len(unit), 1)+1)
		line, _ := json.Marshal([]string{long, `a "short" one\`})
		var a abridger
		for piece := range slices.Chunk(line, int(pieceSize)+1) {
			a.write(piece)
		}
		var got []string
		if err := json.Unmarshal(a.line(), &got); err != nil || len(a.line()) > maxString+100 || got[1] != `a "short" one\` {
			t.Errorf("abridged to %d bytes: %v", len(a.line()), err)
		}
	})
}
