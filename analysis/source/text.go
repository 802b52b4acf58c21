package source

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Printable makes plan text safe to show on one line. Control characters and those that
// reorder text become spaces, and invalid bytes become U+FFFD.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// Clip cuts a text to at most so many characters, the last of them an ellipsis.
func Clip(text string, most int) string {
	count, cut := 0, 0
	for i := range text {
		if count++; count == most {
			cut = i
		} else if count > most {
			return text[:cut] + "…"
		}
	}
	return text
}

// IsAlphanumeric reports whether a byte or a character is an ASCII letter or digit.
func IsAlphanumeric[C byte | rune](c C) bool {
	return 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || 'A' <= c && c <= 'Z'
}

// IsUnspaced reports whether a character is Chinese or Japanese, which put no spaces between words.
func IsUnspaced(r rune) bool {
	return r >= '⺀' && (r == 'ー' || r == '・' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

// Pattern compiles a regular expression on first use, so that it costs nothing at start-up.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
