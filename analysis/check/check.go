// Package check defines what a check is, and holds the checks that apply to plans of every
// kind. Each one keeps its trigger, message, explanation and fixes together.
package check

import (
	"time"

	"planls/analysis/lineage"
	"planls/analysis/plan"
)

// A Check looks for one kind of fault. It sets File, Corpus or both, or neither if it is reported
// while the plan is read, as by a convention.
type Check struct {
	Code           string
	Severity       plan.Severity // the default
	Summary        string        // one line on what it finds
	Explanation    string        // Markdown: why that matters, and what the fix does
	Hint           string        // how to mend it from the command line; <id> is printed as it is
	ConventionHint string        // the same for a convention's plan, if Hint names a command that refuses those
	OwnerOnly      bool          // its fixes are a person's to choose, so an agent is given only the hint

	Early bool // Corpus may run before the folders are listed, and reports only what no other plan could undo

	// File runs when a plan is parsed, and sees its documents but no other plan.
	File func(p *plan.Parsed, r *Report)
	// Corpus runs whenever findings are wanted, and may rely only on summaries.
	Corpus func(n *lineage.Node, w World, r *Report)
}

// HintFor is the hint that holds for a plan.
func (c *Check) HintFor(p *plan.Plan) string {
	if p.NoHeader && c.ConventionHint != "" {
		return c.ConventionHint
	}
	return c.Hint
}

// A World holds the facts that checks need from outside the plans.
type World interface {
	// Now is the present time.
	Now() time.Time
	// Getenv reads a variable of the environment.
	Getenv(string) string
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

// Common lists the checks for all plans: pentimento's in its order, and then ours.
var Common = []*Check{
	UnreadableFile, danglingParent, selfParent, crossProjectParent, cycle, duplicateID,
	offVocabularyStatus, offVocabularyIntent, MissingTitle, malformedTag, underivableStatus,
	statusBehindHistory, pinBehindProgress, unadoptedTag,
	malformedFrontmatter, brokenPlanLink, CompleteWithOpenItems, unadoptedSupersession,
	danglingReplacement, expiringPlan, PlaceholderLeft, dependsOnInvalid, ProgressFileCollision,
	unclosedFence,
	InvalidEncoding,
	divergentCopy,
	MissingStateFile, malformedStateFile, StateDisagrees, repeatedTaskID, unknownReference,
}

// A Rule is a check on what a convention made of a plan. Run is nil if the check looks only at summaries.
type Rule[Reading any] struct {
	*Check
	Run func(Reading, *Report)
}

// Rules are a convention's checks, in order.
type Rules[Reading any] []Rule[Reading]

// Checks lists the rules' descriptions.
func (rules Rules[Reading]) Checks() (checks []*Check) {
	for _, rule := range rules {
		checks = append(checks, rule.Check)
	}
	return checks
}

// Run applies every rule to a reading.
func (rules Rules[Reading]) Run(reading Reading, r *Report) {
	for _, rule := range rules {
		if rule.Run != nil {
			rule.Run(reading, r.For(rule.Check))
		}
	}
}
