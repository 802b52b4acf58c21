package read

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

func readRefs(p *plan.Parsed) {
	o := p.Doc.Outline
	addPaths(p, p.Doc)
	readLabels(p)
	if p.Agent {
		preamble := slices.SortedFunc(o.Prose(o.Above(1)), func(a, b source.Span) int { return a.Start - b.Start })
		var text strings.Builder
		for _, piece := range preamble {
			text.WriteString(o.In(piece) + "\n")
		}
		p.Mentions = plan.Mentions(text.String())
	}
	addWords(p, p.Doc)
}

func addPaths(p *plan.Parsed, doc *plan.Document) {
	for _, path := range doc.Outline.Paths {
		p.Refs = append(p.Refs, plan.Ref{Target: strings.Clone(path.Target), At: doc.Locate(path.Span), Link: path.Form == outline.InLink})
	}
}

func addWords(p *plan.Parsed, doc *plan.Document) {
	o, words := doc.Outline, append(make(plan.Words, 0, 128), p.Words...)
	for piece := range o.Prose(source.Span{End: len(o.Text)}) {
		for word, isFile := range plan.Names(o.Text, piece) {
			if !isFile {
				words = append(words, uint16(plan.KeyOf(o.In(word))))
			}
		}
	}
	slices.Sort(words)
	p.Words = slices.Clone(slices.Compact(words))
}
