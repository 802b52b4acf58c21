// Package check defines what a check is, and holds the checks that apply to plans of every
// kind. Each one keeps its trigger, message, explanation and fixes together.
package check

import (
	"fmt"
	"time"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Check looks for one kind of fault. It sets File, Corpus or both, or neither if only
// conventions report it.
type Check struct {
	Code           string
	Severity       plan.Severity // the default
	Summary        string        // one line on what it finds
	Explanation    string        // Markdown: why that matters, and what the fix does
	Hint           string        // how to mend it from the command line; <id> is printed as it is
	ConventionHint string        // the same for a convention's plan, if Hint names a command that refuses those
	OwnerOnly      bool          // its fixes are a person's to choose, so an agent is given only the hint

	// File runs when a plan is parsed, and sees its document but no other plan.
	File func(p *plan.Plan, r *Report)
	// Corpus runs whenever findings are wanted, and may rely only on summaries. A finding's
	// remedy runs later, when the plan has its document.
	Corpus func(n *lineage.Node, w World, r *Report)
}

// HintFor is the hint that holds for a plan.
func (c *Check) HintFor(p *plan.Plan) string {
	if p.Conventional && c.ConventionHint != "" {
		return c.ConventionHint
	}
	return c.Hint
}

// A World holds the facts that checks need from outside the plans.
type World interface {
	// Now is the present time.
	Now() time.Time
	// Settled reports whether every plan and transcript has been read. A check whose finding
	// could be undone by what is still unread waits for that.
	Settled() bool
	// Expiry is when an agent will delete the plan, and the path at which it would be safe.
	Expiry(*lineage.Node) (when time.Time, keepAt string, expires bool)
	// CommitMissing reports whether the plan's repository is known to lack a commit.
	CommitMissing(n *lineage.Node, hash string) bool
	// LostProgress is the plan as it was before an outside write took progress from it, or nil.
	LostProgress(*lineage.Node) *plan.Plan
}

// A Report collects the findings about one plan.
type Report struct {
	plan     *plan.Plan
	running  *Check
	findings []*plan.Finding
}

// NewReport starts a report on a plan.
func NewReport(p *plan.Plan) *Report { return &Report{plan: p} }

// For makes the given check the one that further findings belong to.
func (r *Report) For(c *Check) *Report {
	r.running = c
	return r
}

// Add reports a finding at a span of the plan's document.
func (r *Report) Add(at source.Span, format string, args ...any) *plan.Finding {
	return r.AddAt(r.plan.Range(at), format, args...)
}

// AddAt reports a finding at a range, which needs no document.
func (r *Report) AddAt(at source.Range, format string, args ...any) *plan.Finding {
	const longest = 600 // a message may quote a value of any length
	message := source.Clip(fmt.Sprintf(format, args...), longest)
	finding := &plan.Finding{Code: r.running.Code, Severity: r.running.Severity, At: at, Message: source.Printable(message)}
	r.findings = append(r.findings, finding)
	return finding
}

// AppendTo adds what was reported to a list of findings.
func (r *Report) AppendTo(findings []plan.Finding) []plan.Finding {
	for _, finding := range r.findings {
		findings = append(findings, *finding)
	}
	return findings
}

// Common lists the checks for all plans: pentimento's in its order, and then ours.
var Common = []*Check{
	UnreadableFile, danglingParent, selfParent, crossProjectParent, cycle, duplicateID,
	offVocabularyStatus, offVocabularyIntent, MissingTitle, malformedTag, underivableStatus,
	statusBehindHistory, pinBehindProgress, unadoptedTag,
	malformedFrontmatter, brokenPlanLink, CompleteWithOpenItems, unadoptedSupersession,
	danglingReplacement, expiringPlan, PlaceholderLeft, dependsOnInvalid, ProgressFileCollision,
	unclosedFence,
	InvalidEncoding,
}
