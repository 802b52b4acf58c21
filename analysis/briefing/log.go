package briefing

import (
	"path/filepath"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// Log restores a progress log in at most limit characters: the
// open tasks, and then its end if that is not among them.
func Log(p *plan.Parsed, limit int) string {
	const mostTasks = 8
	open := openSections(p)
	var excerpts []excerpt
	rest := source.Span{Start: p.Doc.Header.Span.End, End: len(p.Doc.Text)}
	for _, task := range open[:min(len(open), mostTasks)] {
		excerpts = append(excerpts, sectionExcerpt(p, "open task", task))
		rest.Start = max(rest.Start, task.Span.End)
	}
	excerpts = append(excerpts, tail(filepath.Base(p.Path), passage(p.Doc.Outline, rest)))
	return compose("[planls] PROGRESS LOG: "+defuse(p.Path)+" is where this work's steps and results are kept.", limit, excerpts...)
}
