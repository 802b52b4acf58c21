package read

import (
	"strings"

	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// SameButForBlock reports whether two versions of a file differ at most in the pentimento block and their line endings.
func SameButForBlock(a, b string) bool { return withoutBlock(a) == withoutBlock(b) }

func withoutBlock(text string) string {
	text = strings.ReplaceAll(strings.TrimPrefix(text, source.BOM), "\r\n", "\n")
	h := header.Parse(text)
	var kept strings.Builder
	kept.WriteString(text[:h.Span.Start])
	inBlock := false
	for line := range strings.Lines(h.Inside.In(text)) {
		if inBlock = strings.HasPrefix(line, plan.Block+":") || inBlock && line[0] <= ' '; !inBlock {
			kept.WriteString(line)
		}
	}
	return kept.String() + strings.TrimLeft(text[h.Span.End:], "\n")
}
