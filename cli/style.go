package cli

import (
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/analysis/status"
)

// A style is the parameters of an ANSI colour sequence. Only the terminal's own palette is used,
// so that its theme decides what is legible.
type style string

const (
	plain     style = ""
	bold      style = "1"
	dim       style = "2"
	italic    style = "3"
	underline style = "4"
	red       style = "31"
	green     style = "32"
	yellow    style = "33"
	blue      style = "34"
	magenta   style = "35"
	cyan      style = "36"
)

func (s style) with(other style) style {
	switch {
	case s == plain || other == plain:
		return s + other
	case slices.Contains(strings.Split(string(s), ";"), string(other)):
		return s
	}
	return s + ";" + other
}

func statusStyle(s status.Status) style {
	switch s {
	case status.NotStarted:
		return blue
	case status.Partial:
		return yellow
	case status.Complete:
		return green
	case status.Superseded, status.Unknown:
		return dim
	}
	return red
}

func intentStyle(intent status.Intent) style {
	switch {
	case intent.Starred():
		return magenta
	case intent == status.Someday:
		return plain
	case intent.Valid():
		return dim
	}
	return red
}

func severityStyle(severity plan.Severity) style {
	return [...]style{plan.Hint: dim, plan.Information: blue, plan.Warning: yellow, plan.Error: red}[severity]
}
