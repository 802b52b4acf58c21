package read

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

func readRefs(p *plan.Plan) {
	o := p.Doc.Outline
	for _, path := range o.Paths {
		p.Refs = append(p.Refs, plan.Ref{Target: strings.Clone(path.Target), At: p.Range(path.Span), Link: path.Form == outline.InLink})
	}
	readLabels(p)
	if p.Agent {
		preamble := slices.SortedFunc(o.Prose(o.Above(1)), func(a, b source.Span) int { return a.Start - b.Start })
		var text strings.Builder
		for _, piece := range preamble {
			text.WriteString(o.In(piece) + "\n")
		}
		p.Mentions = plan.Mentions(text.String())
	}
	words := make(plan.Words, 0, 128)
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
