package phased

import (
	"planls/analysis/check"
	"planls/analysis/plan"
	"planls/analysis/status"
)

var attestationMismatch = rule{Check: &check.Check{
	Code:     "attestation-mismatch",
	Severity: plan.Warning,
	Summary:  "The plan has changed since it was attested.",
	Explanation: "Any edit does this, even a tick. The plan is withheld from the agent until it is attested again, which " +
		"is never done unasked.",
	Hint:      "the plan's owner reviews the change, then runs planls attest",
	OwnerOnly: true,
}, Run: func(t *Task, r *check.Report) {
	if !t.Attestation.Broken() {
		return
	}
	const message = "the plan has changed since it was attested, so it is withheld from the agent (expected %.12s, actual %.12s)"
	finding := r.AddAt(t.plan.TitleAt, message, t.Attestation.Claimed(), t.Attestation.Actual).Fix(t.Attestation.Attest())
	if !t.Modes.Autonomous {
		finding.Fix(t.Attestation.Clear())
	}
}}

var attestationMissing = rule{Check: &check.Check{
	Code:     "attestation-missing",
	Severity: plan.Warning,
	Summary:  "An autonomous or gated plan is not attested, or its mode is not the one that was meant.",
	Explanation: "Such a plan is withheld from the agent. Only `.mode` sets a mode, so an unfinished plan is also " +
		"reported if that file holds an unknown word, or does not back its `**Mode:**` line.",
	Hint:      "the plan's owner reviews it and its .mode, then runs planls attest",
	OwnerOnly: true,
}, Run: func(t *Task, r *check.Report) {
	if t.plan.Status().Status != status.Complete && t.reportMode(r) {
		return
	}
	if t.Modes.Autonomous && t.Attestation.Missing() {
		r.AddAt(t.plan.TitleAt, "the plan's mode requires an attestation, so it is withheld from the agent").Fix(t.Attestation.Attest())
	}
}}
