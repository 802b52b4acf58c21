package term

import (
	"cmp"
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/analysis/status"
)

// A Style is the parameters of an ANSI colour sequence. Only the terminal's own palette is used,
// so that its theme decides what is legible.
type Style string

// The styles.
const (
	Plain     Style = ""
	Bold      Style = "1"
	Dim       Style = "2"
	Italic    Style = "3"
	Underline Style = "4"
	Struck    Style = "9"
	Red       Style = "31"
	Green     Style = "32"
	Yellow    Style = "33"
	Blue      Style = "34"
	Magenta   Style = "35"
	Cyan      Style = "36"
)

// With combines two styles.
func (s Style) With(other Style) Style {
	switch {
	case s == Plain || other == Plain:
		return s + other
	case slices.Contains(strings.Split(string(s), ";"), string(other)):
		return s
	}
	return s + ";" + other
}

// StatusStyle is red for a word that is no status.
func StatusStyle(s status.Status) Style {
	looks := map[status.Status]Style{status.NotStarted: Blue, status.Partial: Yellow, status.Complete: Green, status.Superseded: Dim, status.Unknown: Dim}
	return cmp.Or(looks[s], Red)
}

// IntentStyle is red for a word that is no intent.
func IntentStyle(intent status.Intent) Style {
	switch {
	case intent.Starred():
		return Magenta
	case intent == status.Someday:
		return Plain
	case intent.Valid():
		return Dim
	}
	return Red
}

// SeverityStyle runs from dim to red.
func SeverityStyle(severity plan.Severity) Style {
	return [...]Style{plan.Hint: Dim, plan.Information: Blue, plan.Warning: Yellow, plan.Error: Red}[severity]
}
