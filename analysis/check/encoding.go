package check

import (
	"strings"
	"unicode/utf8"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// InvalidEncoding reports the first byte that is not UTF-8 text.
var InvalidEncoding = &Check{
	Code:     "invalid-encoding",
	Severity: plan.Warning,
	Summary:  "The file is neither UTF-8 nor UTF-16 with a byte order mark.",
	Explanation: "planls guesses no encoding: it shows the other bytes as `�`, and an edit keeps them. A file with NUL " +
		"bytes, such as UTF-32 or unmarked UTF-16, is never edited.",
	Hint: "save the file as UTF-8",
	File: func(p *plan.Parsed, r *Report) {
		for _, doc := range p.Read() {
			text := doc.Text
			if at := strings.IndexByte(text, 0); at >= 0 {
				r.AddAt(doc.Locate(source.Span{Start: at, End: at + 1}), "the file is not UTF-8 text: it holds NUL bytes, as UTF-32 and "+
					"UTF-16 without a byte order mark do, so it cannot be edited")
			} else if !utf8.ValidString(text) {
				at := firstInvalid(text)
				r.AddAt(doc.Locate(source.Span{Start: at, End: at + 1}), "the file is not valid UTF-8: the first invalid byte is 0x%02X", text[at])
			}
		}
	},
}

func firstInvalid(text string) int {
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)) {
			return at
		}
	}
	return -1
}
