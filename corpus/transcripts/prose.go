package transcripts

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/source"
)

// maxSpacedPath is how far back to look for the start of a path that has spaces in it.
const maxSpacedPath = 260

// eachMarkdownPath visits whatever may be the path of a Markdown file in running text. Wrong
// guesses do no harm, as they match no plan.
func eachMarkdownPath(text string, visit func(path string)) {
	for end := markdownEnd(text); end >= 0; end = markdownEnd(text) {
		word := lastWord(text[:end])
		visit(word)
		if path := spacedPath(text[:end]); len(path) > len(word) {
			visit(path)
		}
		text = text[end:]
	}
}

// markdownEnd finds where the first name of a Markdown file ends, or returns -1.
func markdownEnd(text string) int {
	for rest := text; ; {
		var found bool
		if _, rest, found = strings.Cut(rest, markdown); !found {
			return -1
		}
		if next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(rest, ".")); next != '/' && !source.IsAlphanumeric(next) {
			return len(text) - len(rest)
		}
	}
}

// spacedPath gives the end of text from the last word that could open a full path, such as
// C:\Users\Ana Lopez\plan.md, or nothing if more than spaces lie in between.
func spacedPath(text string) string {
	for rest, more := text, true; more && len(text)-len(rest) < maxSpacedPath; {
		word := lastWord(rest)
		rest = strings.TrimSuffix(rest, word)
		if isRooted(word) {
			return text[len(rest):]
		}
		rest, more = strings.CutSuffix(rest, " ")
	}
	return ""
}

// lastWord gives the end of text as far back as could belong to a path without spaces.
func lastWord(text string) string {
	word := text[len(strings.TrimRightFunc(text, func(r rune) bool { return !separatesPaths(r) })):]
	if colon := strings.IndexByte(word, ':'); colon >= 0 && !hasDrive(word) {
		return word[colon+1:] // after a label or a URL's scheme
	}
	return strings.TrimPrefix(word, "@")
}

func separatesPaths(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune("\"'`()[]<>*,;=|", r) || r > unicode.MaxASCII && unicode.IsPunct(r)
}

func isRooted(word string) bool {
	_, inHome := cutHomeShorthand(portable(word))
	return inHome || isAbsolute(word)
}

// eachPathIn visits the paths below home that are written in a command or other text.
func (h home) eachPathIn(text string, visit func(path string)) {
	if hasDrive(string(h)) {
		text = strings.ReplaceAll(text, `\`, "/")
		text = strings.ReplaceAll(text, strings.ToUpper(string(h[:1]))+string(h[1:]), string(h))
	}
	for {
		_, rest, found := strings.Cut(text, string(h)+"/")
		if !found {
			return
		}
		text = strings.TrimLeftFunc(rest, func(r rune) bool { return r != ':' && r != '\\' && !separatesPaths(r) })
		below := strings.TrimRight(rest[:len(rest)-len(text)], ".")
		if path := absolute(string(h) + "/" + below); h.holds(path) {
			visit(path)
		}
	}
}
