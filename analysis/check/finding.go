package check

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Finding is one that may come with fixes. Those that a summary holds come without.
type Finding struct {
	plan.Finding
	// Remedy works out the fixes when they are wanted, since some mean searching every plan.
	// A fix that is safe must be added with [Finding.Fix].
	Remedy func() []edit.Fix
}

// Fixes lists the ways to remove the finding, best first.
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
func (f *Finding) See(at plan.Location, message string) *Finding {
	f.Related = append(f.Related, plan.Related{At: at, Message: source.Printable(message)})
	return f
}

// As gives this finding another severity than its check's default.
func (f *Finding) As(severity plan.Severity) *Finding {
	f.Severity = severity
	return f
}

// A Report collects the findings about one plan.
type Report struct {
	doc      *plan.Document
	running  *Check
	findings []*Finding
}

// NewReport starts a report. The document is the plan's leading one, or nil for a summary.
func NewReport(doc *plan.Document) *Report { return &Report{doc: doc} }

// For makes the given check the one that further findings belong to.
func (r *Report) For(c *Check) *Report {
	r.running = c
	return r
}

// Add reports a finding at a span of the plan's leading file.
func (r *Report) Add(at source.Span, format string, args ...any) *Finding {
	return r.AddAt(r.doc.Locate(at), format, args...)
}

// AddAt reports a finding in any of the plan's files.
func (r *Report) AddAt(at plan.Location, format string, args ...any) *Finding {
	const longest = 600 // a message may quote a value of any length
	message := source.Printable(source.Clip(fmt.Sprintf(format, args...), longest))
	finding := &Finding{Finding: plan.Finding{Code: r.running.Code, Severity: r.running.Severity, At: at, Message: message}}
	r.findings = append(r.findings, finding)
	return finding
}

// AppendTo adds what was reported to a list of findings.
func (r *Report) AppendTo(findings []Finding) []Finding {
	for _, finding := range r.findings {
		findings = append(findings, *finding)
	}
	return findings
}

// Join lists words with commas between them.
func Join[W ~string](words []W) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return strings.Join(plain, ", ")
}
