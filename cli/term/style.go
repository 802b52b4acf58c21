package term

import (
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/analysis/status"
)

// A Style is the parameters of an ANSI colour sequence. Only the terminal's own palette is used,
// so that its theme decides what is legible.
type Style string

const (
	Plain     Style = ""
	Bold      Style = "1"
	Dim       Style = "2"
	Italic    Style = "3"
	Underline Style = "4"
	Red       Style = "31"
	Green     Style = "32"
	Yellow    Style = "33"
	Blue      Style = "34"
	Magenta   Style = "35"
	Cyan      Style = "36"
)

func (s Style) With(other Style) Style {
	switch {
	case s == Plain || other == Plain:
		return s + other
	case slices.Contains(strings.Split(string(s), ";"), string(other)):
		return s
	}
	return s + ";" + other
}

func StatusStyle(s status.Status) Style {
	switch s {
	case status.NotStarted:
		return Blue
	case status.Partial:
		return Yellow
	case status.Complete:
		return Green
	case status.Superseded, status.Unknown:
		return Dim
	}
	return Red
}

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

func SeverityStyle(severity plan.Severity) Style {
	return [...]Style{plan.Hint: Dim, plan.Information: Blue, plan.Warning: Yellow, plan.Error: Red}[severity]
}
