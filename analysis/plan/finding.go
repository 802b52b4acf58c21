package plan

import (
	"fmt"
	"slices"
	"strings"
)

// A Finding is one fault or oddity at one place in a plan.
type Finding struct {
	Code     string
	Severity Severity
	Message  string // printable, and clear without its surroundings
	At       Location
	Related  []Related

	HasSafeFix bool // lets fixing everything read only the plans that it will change
}

// Related is another place that helps to understand a finding.
type Related struct {
	At      Location
	Message string
}

// Severity is how much a finding matters. A greater value matters more.
type Severity uint8

// The severities.
const (
	Off         Severity = iota
	Hint                 // a guess or a matter of habit
	Information          // state has drifted
	Warning              // something is broken or about to be lost
	Error                // the file cannot be read or used
)

var severityNames = []string{"off", "hint", "information", "warning", "error"}

func (s Severity) String() string { return severityNames[s] }

// UnmarshalText reads a severity's name, in any letter case. "info" and "warn" will do.
func (s *Severity) UnmarshalText(text []byte) error {
	name := strings.ToLower(strings.TrimSpace(string(text)))
	switch name {
	case "info":
		name = Information.String()
	case "warn":
		name = Warning.String()
	}
	i := slices.Index(severityNames, name)
	if i < 0 {
		return fmt.Errorf("severity '%s' is not one of %s", text, strings.Join(severityNames, ", "))
	}
	*s = Severity(i)
	return nil
}
