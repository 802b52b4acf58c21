package phased

import (
	"slices"
	"strings"

	"planls/analysis/status"
)

// An edition is the words that one translation's script counts. German shares the English ones.
type edition struct{ phase, label string }

var (
	english = edition{"Phase", "**Status:**"}
	// The Spanish script looks for "Phase", although its template says "Fase".
	spanish      = edition{"Phase", "**Estado:**"}
	translations = []edition{{"المرحلة", "**الحالة:**"}, {"阶段", "**状态：**"}, {"階段", "**狀態：**"}}
)

// What each thing is called, in the order en, de, es, ar, zh and zht.
var (
	phaseWords        = []string{"Phase", "Fase", "المرحلة", "阶段", "階段"}
	planTitles        = []string{"Task Plan", "Aufgabenplan", "Plan de Tareas", "Plan de Tarea", "خطة المهمة", "任务计划", "任務計畫"}
	goalNames         = []string{"Goal", "Ziel", "Objetivo", "الهدف", "目标", "目標"}
	currentPhaseNames = []string{"Current Phase", "Aktuelle Phase", "Fase Actual", "المرحلة الحالية", "当前阶段", "目前階段"}
	phasesNames       = []string{"Phases", "Phasen", "Fases", "المراحل", "各阶段", "各階段"}
	decisionsNames    = []string{"Decisions Made", "Decisions", "Getroffene Entscheidungen", "Decisiones Tomadas", "القرارات المتخذة", "已做决策", "已做決策"} //nolint:misspell // Spanish
)

func isPhaseWord(word string) bool {
	return slices.ContainsFunc(phaseWords, func(known string) bool { return strings.EqualFold(word, known) })
}

// editionOf tells from a plan's first phase which script it was written for.
func editionOf(text string, phases []*Phase) edition {
	if len(phases) == 0 {
		return english
	}
	for _, e := range translations {
		if phases[0].word == e.phase {
			return e
		}
	}
	if strings.HasPrefix(phases[0].line.In(text), spanish.label) {
		return spanish
	}
	return english
}

// Statuses are those that a phase can be given, in the order that it passes through them.
var Statuses = []status.Status{status.NotStarted, status.Partial, status.Complete}

// Token is the word for one of the [Statuses]. It is English in every edition.
func Token(s status.Status) string {
	return [...]string{"pending", "in_progress", "complete"}[s.Rank()]
}

func marker(s status.Status) string { return "[" + Token(s) + "]" }

func (e edition) heading() string { return "### " + e.phase }

func (e edition) statusLine(s status.Status) string { return e.label + " " + Token(s) }
