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
	Explanation: "Until the hashes agree the plan is withheld from the agent. Any edit does this, even a tick. Read the " +
		"change, then attest again; that is never done unasked.",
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
	Explanation: "In those modes a plan without an attestation is withheld from the agent. Read it, then attest it; that is never done unasked. " +
		"Only `.mode` sets a mode, so an unfinished plan is also reported if that file holds an unknown word, or does not back the " +
		"plan's `**Mode:**` line: neither the attestation nor the stop gate is then enforced as you expect.",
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
