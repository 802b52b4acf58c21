package source_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"planls/analysis/source"
)

// FuzzLines compares the mapper, which resumes from its last answer, with counting from the start.
func FuzzLines(f *testing.F) {
	for _, text := range []string{"", "a\nb", "é😀x\r\n计划\r\n", "a\rb\r", source.BOM + "# T\n", "\xff\xf0\x9f\n\x80a"} {
		f.Add(text, uint16(3), uint16(1))
	}
	f.Fuzz(func(t *testing.T, text string, first, second uint16) {
		lines := source.NewLines(text)
		var want source.Position
		for offset, r := range text + "." {
			if want.UTF8 += int32(offset) - want.Offset; want.UTF16 == 0 {
				want.UTF8 = 0
			}
			want.Offset = int32(offset)
			lines.Position(int(first) + offset%3) // any offset, even inside a character
			if got := lines.Position(offset); got != want {
				t.Fatalf("offset %d is at %+v, want %+v", offset, got, want)
			}
			withinCRLF := r == '\n' && strings.HasSuffix(text[:offset], "\r")
			for _, encoding := range []source.Encoding{source.UTF8, source.UTF16} {
				if got := lines.Offset(int(want.Line), want.Column(encoding), encoding); got != offset && !withinCRLF {
					t.Fatalf("%+v leads back to offset %d", want, got)
				}
			}
			if want.UTF16 += int32(len(utf16.Encode([]rune{r}))); r == '\n' || r == '\r' && !strings.HasPrefix(text[offset:], "\r\n") {
				want.Line, want.UTF16 = want.Line+1, 0
			}
		}
		offset := lines.Offset(int(first), int(second), source.UTF16)
		if at := lines.Position(offset); offset != len(text) && (at.Line != int32(first) || at.UTF16 > int32(second)) {
			t.Fatalf("%d:%d leads to %+v", first, second, at)
		}
	})
}
