package briefing

import (
	"strings"
	"testing"

	"planls/analysis/plan"
	"planls/analysis/read"
)

func TestALongPlanWithoutStepsKeepsItsOutline(t *testing.T) {
	filler := strings.Repeat("Some prose.\n", 1000)
	p := read.Plan(plan.File{Text: "# Queue\n## Goal\nSend later.\n## First\n" + filler + "## Last\n1. Drop the table\n" + filler})
	_, goal := goalOf(p)
	got := Compose("", Limit, restOf(p.Doc, goal))
	if want := "[the plan, without its prose and code]\n> ## First\n> ## Last\n> 1. Drop the table\n===END"; !strings.Contains(got, want) {
		t.Errorf("got:\n%s", got)
	}
}
