package phased

import (
	"slices"
	"strings"

	"planls/analysis/status"
)

// A language is the words that the script of one translation of the skill counts. German shares the English ones.
type language struct{ phase, label string }

var (
	english = language{"Phase", "**Status:**"}
	// The Spanish script looks for "Phase", although its template says "Fase".
	spanish      = language{"Phase", "**Estado:**"}
	translations = []language{{"المرحلة", "**الحالة:**"}, {"阶段", "**状态：**"}, {"階段", "**狀態：**"}}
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

// languageOf tells from a plan's first phase which script it was written for.
func languageOf(text string, phases []*Phase) language {
	if len(phases) == 0 {
		return english
	}
	for _, l := range translations {
		if phases[0].word == l.phase {
			return l
		}
	}
	if strings.HasPrefix(phases[0].line.In(text), spanish.label) {
		return spanish
	}
	return english
}

// Statuses are those that a phase can be given, in the order that it passes through them.
var Statuses = []status.Status{status.NotStarted, status.Partial, status.Complete}

// Token is the word for one of the [Statuses]. It is English in every language.
func Token(s status.Status) string {
	return [...]string{"pending", "in_progress", "complete"}[s.Rank()]
}

func marker(s status.Status) string { return "[" + Token(s) + "]" }

func (l language) heading() string { return "### " + l.phase }

func (l language) statusLine(s status.Status) string { return l.label + " " + Token(s) }
