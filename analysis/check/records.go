package check

import (
	"path/filepath"

	"planls/analysis/cite"
	"planls/analysis/plan"
)

// The checks in this file are for the tools that keep tasks, requirements and state in several files.

// MissingStateFile reports a plan whose tool has not yet written the file that holds its state.
var MissingStateFile = &Check{
	Code:        "missing-state-file",
	Severity:    plan.Hint,
	Summary:     "The file in which the plan's tool keeps its tasks or state is missing or holds none.",
	Explanation: "That is normal while a spec is being written, but leaves no progress to measure.",
	Hint:        "let the plan's own tool write the file",
}

var malformedStateFile = &Check{
	Code:        "malformed-state-file",
	Severity:    plan.Warning,
	Summary:     "YAML that the plan's tool reads, such as `sprint-status.yaml` or `.openspec.yaml`, is invalid.",
	Explanation: "The tool may refuse the file or drop all it holds. planls reads the lines it understands.",
	Hint:        "mend the line by hand",
}

// StateDisagrees reports two records of one plan's state that differ.
var StateDisagrees = &Check{
	Code:        "state-disagrees",
	Severity:    plan.Information,
	Summary:     "A BMAD story and `sprint-status.yaml`, or a GSD phase and its roadmap, give different states.",
	Explanation: "planls follows BMAD's YAML and GSD's phase folder. A fix changes one word or box.",
	Hint:        "bring the stale record into line",
}

// repeatedTaskID reports a task with the id of an earlier one.
var repeatedTaskID = &Check{
	Code:     "repeated-task-id",
	Severity: plan.Information,
	Summary:  "Two tasks of one plan have the same id.",
	Explanation: "An agent may do or tick the wrong one. There is no fix, since commits and running sessions may know " +
		"the tasks by number.",
	Hint: "give the newer task an unused id",
}

// unknownReference reports a citation of nothing.
var unknownReference = &Check{
	Code:     "unknown-reference",
	Severity: plan.Warning,
	Summary:  "A task cites a story, requirement, criterion or other task that the plan does not define.",
	Explanation: "Only the tools' own forms are checked: `[US1]`, `depends on T012`, `_Requirements: 1.2_`, `(AC: 2)` and " +
		"`depends_on`. An `FR-001` in a task may belong to another feature, so that is only a hint.",
	Hint: "correct the id, or define it",
}

// StateFile reports the first fault in the YAML of a document, which may be nil.
func StateFile(r *Report, p *plan.Plan, doc *plan.Document) {
	if doc == nil || len(doc.Header.Problems) == 0 {
		return
	}
	problem := doc.Header.Problems[0]
	at := doc.Locate(problem.Span)
	if r.For(malformedStateFile); p.HasFile(doc.Path) {
		r.AddAt(at, "%s", problem.Message)
	} else {
		r.AddAt(p.TitleAt, "%s, line %d: %s", filepath.Base(doc.Path), at.Start.Line+1, problem.Message).See(at, "the faulty line")
	}
}

// Labels reports repeated task ids, and citations of nothing. A plan that defines no id of a kind
// is still being written, or numbers them in a way of its own, so those are passed over.
func Labels(r *Report, labels cite.Labels) {
	first, kinds := make(map[cite.ID]cite.Label, len(labels)), map[string]bool{}
	for _, l := range labels {
		if l.Role != cite.Defines {
			continue
		}
		if earlier, seen := first[l.ID]; !seen {
			first[l.ID], kinds[l.Kind] = l, true
		} else if l.Kind == cite.Task {
			r.For(repeatedTaskID).AddAt(l.At(), "%s is already on line %d", l.ID, earlier.At().Start.Line+1).See(earlier.At(), "first used here")
		}
	}
	for _, l := range labels {
		if _, defined := first[l.ID]; !defined && kinds[l.Kind] && l.Role >= cite.Implies {
			if finding := r.For(unknownReference).AddAt(l.At(), "this plan has no %s", l.ID); l.Role == cite.Implies {
				finding.As(plan.Hint)
			}
		}
	}
}
