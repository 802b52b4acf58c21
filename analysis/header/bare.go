package header

import "planls/analysis/source"

// ParseBare reads a text that is YAML throughout, with no fences around it.
func ParseBare(text string) *Header {
	whole := source.Span{End: len(text)}
	h := &Header{Present: true, Span: whole, Inside: whole}
	h.read(source.WithoutLoneCR(text))
	return h
}
