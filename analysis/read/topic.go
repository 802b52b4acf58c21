package read

import (
	"slices"
	"strings"

	"planls/analysis/outline"
)

// A topic is what the boxes under a heading are about.
type topic uint8

const (
	unstated topic = iota // whatever the heading above it is about
	theWork
	criteria // how to judge the work
	review   // of the plan if nothing else is ticked, and otherwise of the work
	planning // what is ticked before the work begins: questions, prerequisites, a review of the plan
	recap    // earlier work, retold for context
)

var (
	workVerbs = strings.Fields("add build create extend fix implement improve move refactor remove replace update write")
	workLists = []string{
		"to-dos", "todos", "to-do", "todo", "to do", "tasks", "task list", "implementation steps", "checklist",
		"implementation checklist", "task checklist",
	}
	criteriaWords = []string{
		"verif", "criteria", "acceptance", "validat", "done when", "definition of done", "test plan", "testing",
		"checklist", "验证", "验收", "검증",
	}
	// These count as the first or the last word: "Open questions", "Decisions made".
	planningNouns   = strings.Fields("questions decisions assumptions clarifications unknowns q/a sign-off approvals")
	planningPhrases = []string{
		"prerequisite", "precondition", "pre-requisite", "constitution check", "review & acceptance", "definition of ready",
		"self-review", "self review", "plan review", "review of the plan", "review of this plan", "plan check", "plan quality",
		"plan validation", "planning checklist", "spec coverage", "requirements coverage", "before you start", "before starting",
		"pre-implementation", "前置条件", "前提条件", "待确认", "已确认", "决策", "自检", "未決事項", "確認事項", "決定事項",
	}
	recapOpenings = []string{
		"earlier ", "previous ", "previously ", "prior ", "recap", "background", "already in place", "what already exists",
		"what exists", "背景", "これまでの",
	}
)

// topicOf reads a heading. It tells "Verification" from work such as "Add email verification".
func topicOf(o *outline.Outline, h outline.Heading) topic {
	if phase, ok := PhaseOf(o, h); ok {
		return topicNamed(o.In(phase.Name), true)
	}
	return topicNamed(o.Name(h), false)
}

func topicNamed(name string, ofPhase bool) topic {
	name = strings.TrimLeft(strings.ToLower(name), "0123456789.) ")
	holds := func(word string) bool { return strings.Contains(name, word) }
	verb, _, _ := strings.Cut(name, " ")
	switch {
	case slices.Contains(workVerbs, verb), slices.Contains(workLists, name), holds("implementation checklist"), holds("task checklist"):
		return theWork
	case ofPhase:
	case namesPlanning(name) || slices.ContainsFunc(planningPhrases, holds):
		return planning
	case namesRecap(name):
		return recap
	case holds("review") && !holds("preview"), holds("评审"), holds("レビュー"):
		return review
	}
	if slices.ContainsFunc(criteriaWords, holds) {
		return criteria
	}
	return unstated
}

func namesPlanning(name string) bool {
	name, _, _ = strings.Cut(name, "(")
	words := wordsOf(name)
	return len(words) > 0 && (slices.Contains(planningNouns, words[0]) || slices.Contains(planningNouns, words[len(words)-1]))
}

func namesRecap(name string) bool {
	opens := func(phrase string) bool { return strings.HasPrefix(name, phrase) }
	isAWorkName := opens("background ") && !opens("background and") && !opens("background &") // "Background jobs"
	return slices.ContainsFunc(recapOpenings, opens) && !isAWorkName || name == "context" ||
		strings.Contains(name, "for context") || strings.HasSuffix(name, " recap")
}
