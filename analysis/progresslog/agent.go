package progresslog

import (
	"path/filepath"

	"planls/analysis/briefing"
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// ErrNoLog says that a project keeps no log.
const ErrNoLog = convention.Absent("this project has no progress log; start one with planls new --kind " + Source + " TITLE")

// Active implements [convention.Chooser]. A session's own log comes before the project's.
func (tool) Active(s convention.Session) (convention.Active, error) {
	root, files := s.Project(s.Dir), s.Files(s.Dir)
	place := plan.Place{Path: sessionLog(s.Home, s.ID), Source: plan.Project, Candidate: true}
	if place.Path == "" || !files.Exists(place.Path) {
		place.Path, place.Root = projectLog(root), root
	}
	if !files.Exists(place.Path) {
		return convention.Active{}, ErrNoLog
	}
	return convention.Active{Place: place, Dir: root, Journal: []string{place.Path}, Compacts: true}, nil
}

// AtHand implements [convention.Chooser]. It looks in the directory and above, within the project.
func (tool) AtHand(s convention.Session) (paths []string, _ error) {
	for dir, root := s.Dir, s.Project(s.Dir); ; dir = filepath.Dir(dir) {
		if paths = append(paths, projectLog(dir)); dir == root || dir == filepath.Dir(dir) {
			return paths, nil
		}
	}
}

// Brief implements [convention.Briefer]: the open tasks, and then the log's end if that is not among them.
func (l *Log) Brief(r convention.BriefRequest) convention.Briefing {
	const mostTasks = 8
	p, open := l.plan, briefing.OpenSections(l.plan)
	var excerpts []briefing.Excerpt
	rest := source.Span{Start: p.Doc.Header.Span.End, End: len(p.Doc.Text)}
	for _, task := range open[:min(len(open), mostTasks)] {
		excerpts = append(excerpts, briefing.Section(p, "open task", task))
		rest.Start = max(rest.Start, task.Span.End)
	}
	excerpts = append(excerpts, r.Landed, briefing.Tail(filepath.Base(p.Path), briefing.Passage(l.outline, rest)))
	preface := "[planls] PROGRESS LOG: " + briefing.Defuse(p.Path) + " is where this work's steps and results are kept."
	return convention.Briefing{Text: briefing.Compose(preface, r.Limit, excerpts...)}
}

// Explain implements [convention.Briefer].
func (*Log) Explain(plan.Files, func(string) string) []convention.Remark {
	return []convention.Remark{{Detail: "progress log; restored when a session starts"}}
}
