package phased

import (
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/near"
)

// gatedWord is how people name the mode, and works in a .mode since it holds the token.
const gatedWord = "gated"

// reportMode reports the first reason why the plan may not run in the mode that its owner meant.
func (t *Task) reportMode(r *check.Report) bool {
	return t.reportUnknownToken(r, t.Folder, modeFile, t.modeFiles.own) ||
		t.reportUnknownToken(r, Folder(t.Folder.Root()), "the root's "+modeFile, t.modeFiles.floor) ||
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
		if said := modesSaid(t.outline.In(label.Value)); said.Gated && !t.Modes.Gated || said.Autonomous && !t.Modes.Autonomous {
			token := autonomousToken
			if said.Gated {
				token = gateToken
			}
			write := edit.Write{Path: t.Folder.File(modeFile), Text: t.modeFiles.autonomous(said.Gated)}
			r.Add(line.Span, "this line sets no mode, and %s does not hold '%s', so that is off", modeFile, token).
				Fix(edit.Offer("Write '"+token+"' in "+modeFile, write))
			return true
		}
	}
	return false
}

// modesSaid reads a value that names modes and nothing else before any remark. "Autonomous
// driving" and a template's "autonomous | gated" name none.
func modesSaid(value string) (said Modes) {
	value, _, _ = strings.Cut(value, " - ")
	if end := strings.IndexAny(value, "(—–;.<"); end >= 0 {
		value = value[:end]
	}
	for word := range strings.FieldsFuncSeq(strings.ToLower(value), func(r rune) bool { return strings.ContainsRune(" ,+`*", r) }) {
		if word != autonomousToken && word != gateToken && word != gatedWord {
			return Modes{}
		}
		said = Modes{Autonomous: true, Gated: said.Gated || word != autonomousToken}
	}
	return said
}
