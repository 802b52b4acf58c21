package plan

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/source"
)

// A Finding is one fault or oddity at one place in a plan.
type Finding struct {
	Code     string
	Severity Severity
	Message  string // printable, and clear without its surroundings
	At       source.Range
	Related  []Related

	// Remedy works out the fixes when they are wanted, since some mean searching every plan.
	// A fix that is safe must be added with [Finding.Fix].
	Remedy     func() []edit.Fix
	HasSafeFix bool // outlives the remedy, so that fixing everything reads only the plans it will change
}

// Related is another place that helps to understand a finding.
type Related struct {
	Path    string
	At      source.Range
	Message string
}

// Fixes lists the ways to remove the finding, best first. The plan must have its document.
func (f *Finding) Fixes() []edit.Fix {
	if f.Remedy == nil {
		return nil
	}
	return f.Remedy()
}

// Fix adds fixes that are cheap to work out.
func (f *Finding) Fix(fixes ...edit.Fix) *Finding {
	fixes = append(f.Fixes(), fixes...)
	f.Remedy = func() []edit.Fix { return fixes }
	f.HasSafeFix = slices.ContainsFunc(fixes, func(fix edit.Fix) bool { return fix.Safe })
	return f
}

// See adds a related place.
func (f *Finding) See(path string, at source.Range, message string) *Finding {
	f.Related = append(f.Related, Related{Path: path, At: at, Message: source.Printable(message)})
	return f
}

// As gives this finding another severity than its check's default.
func (f *Finding) As(severity Severity) *Finding {
	f.Severity = severity
	return f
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
