package phased

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"planls/analysis/status"
)

const untitled = "Untitled"

// A skeleton is the wording of a new plan. Section names and status lines are those that the
// original scripts look for, and no other line holds a string that they would count.
type skeleton struct {
	phases   []skeletonPhase
	sections string // of the plan, between its phases and its decisions
	findings string
	log      string // the section of progress.md that records results
}

type skeletonPhase struct {
	name  string
	steps []string
}

var generalWork = skeleton{
	phases: []skeletonPhase{
		{"Understand", []string{"Write down what is asked for, and its limits", "Read the code concerned, and keep notes in findings.md"}},
		{"Design", []string{"Choose an approach, and record why", "List the steps of the next phase"}},
		{"Build", []string{"Make the change in small steps"}},
		{"Verify", []string{"Test the result against the goal", "Record the results in progress.md"}},
		{"Hand over", []string{"Review every changed file", "Report what was done and what was not"}},
	},
	findings: "# Findings & Decisions\n\n## Requirements\n\n## Research Findings\n\n" +
		"## Technical Decisions\n\n| Decision | Rationale |\n|---|---|\n\n" +
		"## Issues Encountered\n\n| Issue | Resolution |\n|---|---|\n\n## Resources\n",
	log: "### Test Results\n\n| Test | Expected | Actual |\n|---|---|---|\n",
}

var analytics = skeleton{
	phases: []skeletonPhase{
		{"Find the data", []string{"List the sources in findings.md", "Note gaps, duplicates and the period covered"}},
		{"Explore", []string{"Summarise the main variables", "Write down what needs explaining"}},
		{"Test hypotheses", []string{"State each hypothesis before testing it", "Record each test and its result in findings.md"}},
		{"Report", []string{"Answer the question, with the evidence", "Say what the data cannot show"}},
	},
	sections: "## Hypotheses\n\n",
	findings: "# Findings & Decisions\n\n## Data Sources\n\n| Source | Location | Quality |\n|---|---|---|\n\n" +
		"## Hypothesis Log\n\n| Hypothesis | Test | Result |\n|---|---|---|\n\n" +
		"## Query Results\n\n## Statistical Findings\n\n## Resources\n",
	log: "### Query Log\n\n| Query | Result | Meaning |\n|---|---|---|\n",
}

func (s skeleton) plan(title, goal string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# Task Plan: %s\n\n## Goal\n\n%s\n\n## Next Step\n\n%s\n\n## Current Phase\n\nPhase 1\n\n## Phases\n\n",
		cmp.Or(title, untitled), cmp.Or(goal, "[What is true once the work is done]"), s.phases[0].steps[0])
	stated := status.Partial
	for i, phase := range s.phases {
		steps := strings.Join(phase.steps, "\n- [ ] ")
		fmt.Fprintf(&text, "### Phase %d: %s\n\n- [ ] %s\n- %s\n\n", i+1, phase.name, steps, english.statusLine(stated))
		stated = status.NotStarted
	}
	return text.String() + s.sections +
		"## Decisions Made\n\n| Decision | Rationale |\n|---|---|\n\n## Errors Encountered\n\n| Error | Resolution |\n|---|---|\n"
}

func (s skeleton) progress(now time.Time) string {
	return fmt.Sprintf("# Progress Log\n\n## Session: %[1]s\n\n### Current Status\n\n- **Phase:** 1 - %[2]s\n- **Started:** %[1]s\n\n"+
		"### Actions Taken\n\n%[3]s\n### Errors\n\n| Error | Resolution |\n|---|---|\n", now.Format(time.DateOnly), s.phases[0].name, s.log)
}
