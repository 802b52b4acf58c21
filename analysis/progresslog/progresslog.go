// Package progresslog is the progress-log convention: one progress.md that holds dated tasks,
// each with a goal, its steps, notes and a table of evidence.
//
// The convention's timeline pane matches whole lines and knows no Markdown. This package reads
// what a person sees, and reports the lines that the pane would read otherwise.
package progresslog

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/plan"
)

// Source is the source of the convention's plans.
const Source plan.Source = "progress-log"

// Convention reads these plans.
var Convention = tool{convention.NewTraits(Source, convention.Layout{
	InProject: []string{logFile},
	InHome:    []string{sessionFolder + "/*.md"},
	Owned:     []string{sessionFolder + "/*.md"},
	Generic:   []string{"progress"},
}, rules.Checks()...)}

type tool struct{ convention.Traits }

// Templates implements [convention.Starter].
func (tool) Templates() []convention.Template { return []convention.Template{template} }

type rule = check.Rule[*Log]

var rules = check.Rules[*Log]{
	stepNotCounted, taskDateInvalid, goalMissing, tickWithoutEvidence, evidenceTableMissing, evidenceInvalid,
	unmetGoal, labelMalformed, separatePlanFile,
}

// Check implements [convention.Reading].
func (l *Log) Check(r *check.Report) {
	l.reportPlaceholders(r)
	rules.Run(l, r)
}

// onEachTask runs a rule on every task, unless the log is only a dated checklist.
func onEachTask(rule func(*Task, *check.Report)) func(*Log, *check.Report) {
	return func(l *Log, r *check.Report) {
		if !l.paneOnly {
			for _, t := range l.Tasks {
				rule(t, r)
			}
		}
	}
}

const (
	logFile       = "progress.md"
	sessionFolder = ".claude/progress"
	longestID     = 64
)

// projectLog is the path of a project's log.
func projectLog(root string) string { return filepath.Join(root, logFile) }

// sessionLog is the path of the log that one agent session keeps to itself, or "" if the
// session's id has no usable character.
func sessionLog(home, session string) string {
	if id := cleanID(session); id != "" {
		return filepath.Join(home, sessionFolder, id+".md")
	}
	return ""
}

func cleanID(session string) string {
	id := convention.SafeName(session)
	return id[:min(len(id), longestID)]
}

func isSessionLog(path string) bool {
	folder, name := filepath.Split(path)
	id, isMarkdown := strings.CutSuffix(name, ".md")
	return strings.HasSuffix(filepath.ToSlash(folder), "/"+sessionFolder+"/") && isMarkdown && id == cleanID(id)
}

// MayClaim implements [convention.Convention].
func (tool) MayClaim(path string) bool {
	return filepath.Base(path) == logFile || isSessionLog(path)
}

func (t *Task) isDatedChecklist() bool { return len(t.Steps) > 0 && t.date.drawn }

// isUnmistakable reports whether only this convention would write the task. Its date may be
// misspelt, so that the mistake can be reported.
func (t *Task) isUnmistakable() bool {
	labelled := slices.ContainsFunc(t.Steps, func(s plan.Step) bool { return s.Label != "" })
	return len(t.Steps) > 0 && (t.promise() != "" || t.table.isExact() ||
		t.date.bracketed && (t.hasGoalLine() || len(t.Notes) > 0 || labelled))
}

// Claim implements [convention.Convention].
func (tool) Claim(p *plan.Parsed, files plan.Files) convention.Reading {
	l := readLog(p)
	sure := isSessionLog(p.Path) || p.Source == Source || slices.ContainsFunc(l.Tasks, (*Task).isUnmistakable)
	likely := filepath.Dir(p.Path) == p.Root && slices.ContainsFunc(l.Tasks, (*Task).isDatedChecklist)
	if p.Agent || !sure && !likely {
		return nil
	}
	l.files, l.paneOnly = files, !sure
	l.fill(p)
	return l
}
