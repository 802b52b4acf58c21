package phased

import (
	"fmt"

	"planls/analysis/briefing"
	"planls/analysis/convention"
	"planls/analysis/plan"
)

// withheld is the notice that stands in for a plan which its attestation does not cover.
// It is empty if the plan may be shown.
func (t *Task) withheld(files plan.Files) string {
	const remedy = "Only its owner can release it, by reviewing it and running `planls attest`.\n"
	switch a := t.Attestation; {
	case a.Broken():
		if !files.Exists(a.Path) {
			a.Expected = "" // it leads out of the project, perhaps to a key that looks like a hash
		}
		return fmt.Sprintf("[planls] PLAN TAMPERED: %s has changed since it was attested, so it is withheld.\nexpected=%s\nactual=%s\n%s",
			briefing.Defuse(t.plan.Path), a.Claimed(), a.Actual, remedy)
	case t.isWithheld():
		return fmt.Sprintf("[planls] The mode of %s requires attested plan text, so it is withheld.\n%s", briefing.Defuse(t.plan.Path), remedy)
	}
	return ""
}

func (t *Task) isWithheld() bool {
	return t.Attestation.Broken() || t.Modes.Autonomous && t.Attestation.Missing()
}

// Explain implements [convention.Briefer].
func (t *Task) Explain(files plan.Files, getenv func(string) string) []convention.Remark {
	mode, fate := "legacy", "restored at each prompt"
	if t.Modes.Gated {
		mode = "gated"
	} else if t.Modes.Autonomous {
		mode = "autonomous"
	}
	if briefing.IsOver(t.plan.Plan) {
		fate = "restored only when a session starts, since no work is left"
	}
	switch {
	case t.Attestation.Broken():
		fate = "withheld, since it has changed since it was attested (review it, then planls attest)"
	case t.isWithheld():
		fate = "withheld, since it is not attested (review it, then planls attest)"
	case t.Attestation.Intact():
		fate = "attested, and " + fate
	}
	remarks := []convention.Remark{{Detail: t.Count.Fraction() + " phases complete, " + mode + " mode; " + fate, Fault: t.isWithheld()}}
	if caveat := ScriptsCaveat(t.Folder, files, getenv); caveat != "" {
		remarks = append(remarks, convention.Remark{Subject: string(Source), Detail: caveat})
	}
	return remarks
}
