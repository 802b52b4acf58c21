// Package progresslog is the progress-log convention: one progress.md that holds dated tasks,
// each with a goal, its steps, notes and a table of evidence.
//
// The convention's timeline pane matches whole lines and knows no Markdown. This package reads
// what a person sees, and reports the lines that the pane would read otherwise.
package progresslog

import (
	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/plan"
)

// Source is the source of the convention's plans.
const Source plan.Source = "progress-log"

// Convention implements [convention.Convention].
type Convention struct{}

// Source implements [convention.Convention].
func (Convention) Source() plan.Source { return Source }

// Layout implements [convention.Convention].
func (Convention) Layout() convention.Layout {
	return convention.Layout{
		InProject: []string{logFile},
		InHome:    []string{sessionFolder + "/*.md"},
		Owned:     []string{sessionFolder + "/*.md"},
		Generic:   []string{"progress"},
	}
}

// Checks implements [convention.Convention].
func (Convention) Checks() []*check.Check { return rules.Checks() }

// Templates implements [convention.Starter].
func (Convention) Templates() []convention.Template { return []convention.Template{template} }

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

// onEachTask makes a check of a rule that only a log that surely follows the convention is held to.
func onEachTask(rule func(*Task, *check.Report)) func(*Log, *check.Report) {
	return func(l *Log, r *check.Report) {
		if !l.paneOnly {
			for _, t := range l.Tasks {
				rule(t, r)
			}
		}
	}
}
