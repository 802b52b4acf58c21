package phased

import (
	"cmp"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/near"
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
	if !t.modes.Autonomous {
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
	if t.modes.Autonomous && t.Attestation.Missing() {
		r.AddAt(t.plan.TitleAt, "the plan's mode requires an attestation, so it is withheld from the agent").Fix(t.Attestation.Attest())
	}
}}

// gatedWord is how people name the mode, and works in a .mode since it holds the token.
const gatedWord = "gated"

// reportMode reports the first reason why the plan may not run in the mode that its owner meant.
func (t *Task) reportMode(r *check.Report) bool {
	return t.reportUnknownToken(r, t.Folder, modeFile, t.modes.own) ||
		t.reportUnknownToken(r, Folder(t.Folder.Root()), "the root's "+modeFile, t.modes.root) ||
		t.reportUnbackedMode(r)
}

func (t *Task) reportUnknownToken(r *check.Report, folder Folder, name, text string) bool {
	words := strings.Fields(text)
	i := slices.IndexFunc(words, func(word string) bool { return word != gatedWord && !slices.Contains(modeTokens, word) })
	if i < 0 {
		return false
	}
	meant := near.Words(words[i], modeTokens, 1)
	if len(meant) == 0 { // not quoted, since the file may be a link to any other
		r.AddAt(t.plan.TitleAt, "%s holds a word that is not one of %s", name, check.Join(modeTokens))
		return true
	}
	finding := r.AddAt(t.plan.TitleAt, "%s holds '%s', which is not a mode; did you mean '%s'?", name, words[i], meant[0])
	words[i] = meant[0]
	finding.Fix(edit.Offer("Write '"+meant[0]+"' in "+name, edit.Write{Path: folder.File(modeFile), Text: strings.Join(words, " ") + "\n"}))
	return true
}

func (t *Task) reportUnbackedMode(r *check.Report) bool {
	for _, line := range t.outline.Lines {
		label, ok := t.outline.Label(line.Span)
		if !ok || line.Quoted || !label.Is("Mode") {
			continue
		}
		if token := modeSaid(t.outline.In(label.Value)); token == gateToken && !t.modes.Gated || token != "" && !t.modes.Autonomous {
			write := edit.Write{Path: t.Folder.File(modeFile), Text: t.modes.madeAutonomous(token == gateToken)}
			r.Add(line.Span, "this line sets no mode, and %s does not hold '%s', so that is off", modeFile, token).
				Fix(edit.Offer("Write '"+token+"' in "+modeFile, write))
			return true
		}
	}
	return false
}

// modeSaid gives the strictest token of a value that names modes and nothing else before any
// remark. "Autonomous driving" and a template's "autonomous | gated" name none.
func modeSaid(value string) (token string) {
	value, _, _ = strings.Cut(value, " - ")
	if end := strings.IndexAny(value, "(—–;.<"); end >= 0 {
		value = value[:end]
	}
	for word := range strings.FieldsFuncSeq(strings.ToLower(value), func(r rune) bool { return strings.ContainsRune(" ,+`*", r) }) {
		switch word {
		case gateToken, gatedWord:
			token = gateToken
		case autonomousToken:
			token = cmp.Or(token, word)
		default:
			return ""
		}
	}
	return token
}
