package header

import (
	"strings"

	"planls/analysis/source"
)

// ParseBare reads a text that is YAML throughout, with no fences around it.
func ParseBare(text string) *Header {
	whole := source.Span{End: len(text)}
	h := &Header{Present: true, Span: whole, Inside: whole}
	h.read(source.WithoutLoneCR(text), maxRecords)
	for i, problem := range h.Problems {
		h.Problems[i].Message = strings.NewReplacer(" in the header", "", "the header", "the file").Replace(problem.Message)
	}
	return h
}
