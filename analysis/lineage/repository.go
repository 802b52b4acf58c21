package lineage

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"planls/analysis/evidence"
	"planls/analysis/plan"
	"planls/analysis/status"
)

var noEvidence evidence.Facts

// Evidence is what the plan's repository shows of it, as far as git has been asked.
func (n *Node) Evidence() *evidence.Facts {
	return cmp.Or(n.graph.world.Evidence(n), &noEvidence)
}

func (n *Node) byRepository() plan.Signal {
	signal := plan.Signal{Status: status.Partial, From: plan.FromRepository, At: n.TitleAt}
	switch kind := n.Evidence().Kind; {
	case kind != evidence.Built && kind != evidence.PartlyBuilt:
		return plan.Signal{}
	case kind == evidence.Built && n.isQuiet() && !n.isUnderWay():
		signal.Status = status.Complete
	}
	return signal
}

// isUnderWay reports whether the plan, or one that implements it, shows that work is left.
func (n *Node) isUnderWay() bool {
	return n.Declared.Status == status.Partial || n.Measured.Status == status.Partial && !n.Checking ||
		n.IsDesign() && slices.ContainsFunc(n.Implementers(), func(other *Node) bool {
			return other.Status().Status == status.Partial || other.IsOpen() && other.Evidence().Kind == evidence.NotBuilt
		})
}

// quiet is how long a built plan must rest before it counts as complete.
const quiet = 3 * 24 * time.Hour

// isQuiet reports whether the plan's commits and its ticks have come to rest.
func (n *Node) isQuiet() bool {
	_, last := n.Evidence().Period()
	if n.Measured.Status == status.Partial && n.Modified().After(last) {
		last = n.Modified()
	}
	return n.graph.world.Now().Sub(last) >= quiet
}

// LooksBuilt reports whether the repository has the plan's work, though it does not yet count as complete.
func (n *Node) LooksBuilt() bool {
	return n.Confirmable() && n.Status().Status == status.Partial
}

// Confirmable reports whether the repository has the plan's work, and the plan has yet to say so.
func (n *Node) Confirmable() bool {
	return n.Evidence().Kind == evidence.Built && n.Plan.Status().Status != status.Complete && !n.keepsOwnStatus()
}

// VerdictLabel is the repository's verdict in a word or two, or "".
func (n *Node) VerdictLabel() string {
	if n.LooksBuilt() {
		return "looks built"
	}
	return strings.ReplaceAll(string(n.Evidence().Kind), "-", " ")
}

// Verdict is the repository's verdict with its grounds, as in "built: 14 of 15 new names landed in 3 commits,
// 12 to 14 March", or "".
func (n *Node) Verdict() string {
	if n.Evidence().Kind == evidence.None {
		return ""
	}
	return n.VerdictLabel() + ": " + n.Grounds()
}

// Grounds is the part of [Node.Verdict] after the label.
func (n *Node) Grounds() string { return n.Evidence().Sentence(n.graph.world.Now()) }

// BuildsOn lists up to three earlier plans whose new names this one uses, its parent aside.
func (n *Node) BuildsOn() []*Node { return n.unrelated(n.Evidence().BuildsOn) }

// BaseOf lists the later plans that build on this one, its children aside.
func (n *Node) BaseOf() []*Node { return n.unrelated(n.Evidence().BaseOf) }

func (n *Node) unrelated(paths []string) (plans []*Node) {
	for _, path := range paths {
		if other := n.graph.At(path); other != nil && other != n.Parent() && other.Parent() != n {
			plans = append(plans, other)
		}
	}
	return plans
}
