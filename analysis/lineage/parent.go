package lineage

import (
	"strings"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Link leads from a plan to its parent or its replacement.
type Link struct {
	Node *Node // nil if there is none, or if what is written names no one plan
	Via  Via
	At   source.Range // where the plan says so; its title if it does not
}

// Via is the evidence for a link.
type Via uint8

// The kinds of evidence, strongest first.
const (
	NoLink Via = iota
	ViaStored
	ViaLabel
	ViaTheirLabel // the other plan says that it supersedes this one
	ViaFileName
	ViaPrompt
	ViaPreamble
)

func (v Via) String() string {
	return [...]string{
		"", "stored", "from a label in the text", "from a label in its text", "from the file name",
		"mentioned in the session's first prompt", "mentioned above the first section",
	}[v]
}

func (v Via) isGuess() bool { return v >= ViaPrompt }

// ParentLink is the stored parent, or else the derived one. It may lead to the plan itself.
func (n *Node) ParentLink() Link {
	if link := n.claimedParent(); !link.Via.isGuess() {
		return link
	}
	n.settle()
	if n.cut {
		return Link{}
	}
	return n.claim
}

// Parent is the plan that this one follows from, or nil. Parents may form a loop.
func (n *Node) Parent() *Node {
	if parent := n.ParentLink().Node; parent != n {
		return parent
	}
	return nil
}

// ParentID is the stored parent as written, even if it names nothing, or else the derived one's id.
func (n *Node) ParentID() string {
	if stored := n.Stored.Field(plan.KeyParent).Value; stored != "" {
		return stored
	}
	if parent := n.Parent(); parent != nil {
		return n.IDFor(parent)
	}
	return ""
}

func (n *Node) claimedParent() Link {
	if n.claimed == n.graph.claims {
		return n.claim
	}
	var link Link
	switch stored := n.Stored.Field(plan.KeyParent); {
	case n.Stored.Root() && !stored.Ours(): // it has opted out
	case stored.Value != "":
		link = n.storedLink(stored)
	default:
		link = n.derivedParent()
	}
	n.claim, n.claimed = link, n.graph.claims
	return link
}

// storedLink resolves a stored id. Another tool may have stored a path instead.
func (n *Node) storedLink(stored plan.Field) Link {
	if stored.Foreign {
		return Link{n.Target(plan.Ref{Target: stored.Value}), ViaStored, stored.At}
	}
	return Link{only(n.Resolve(stored.Value)), ViaStored, stored.At}
}

// derivedParent is the parent that the plan's text, name or transcript gives, whatever is stored.
func (n *Node) derivedParent() Link {
	if n.CompanionOf != "" {
		return Link{}
	}
	if link := n.labelled(plan.Parent, plan.Replaced); link.Node != nil {
		return link
	}
	if i := strings.LastIndex(n.Name, "-agent-"); i > 0 {
		hex := n.Name[i+len("-agent-"):]
		if parent := only(n.Resolve(n.Name[:i])); parent != nil && hex != "" && strings.Trim(hex, "0123456789abcdef") == "" {
			return Link{parent, ViaFileName, n.TitleAt}
		}
	}
	if !n.Agent {
		return Link{}
	}
	if parent := n.firstEligible(n.Trace().Prompt); parent != nil {
		return Link{parent, ViaPrompt, n.TitleAt}
	}
	if parent := n.firstEligible(n.Mentions); parent != nil {
		return Link{parent, ViaPreamble, n.TitleAt}
	}
	return Link{}
}

func (n *Node) labelled(roles ...plan.Role) Link {
	for _, ref := range n.Labelled(roles...) {
		if target := n.Target(ref); target != nil && target != n && target.CompanionOf == "" {
			return Link{target, ViaLabel, ref.At}
		}
	}
	return Link{}
}

// firstEligible applies pentimento's rule: an earlier plan of the same source and project,
// a file name counting for more than a bare id. The plan's own replacement is no parent.
func (n *Node) firstEligible(mentions []plan.Mention) *Node {
	var byCodename *Node
	for _, mention := range mentions {
		other := n.graph.mentioned(n, mention.Key)
		if other == nil || other == n || !other.Agent || other.Source != n.Source ||
			other.Project() != n.Project() || !other.startedBefore(n) || other == n.labelled(plan.Replacement).Node {
			continue
		}
		if mention.Exact {
			return other
		}
		if byCodename == nil {
			byCodename = other
		}
	}
	return byCodename
}

// InLoop reports whether the plan's chain of parents returns to it, in two steps or more.
func (n *Node) InLoop() bool {
	n.settle()
	return n.inLoop
}

// settle walks up from a plan until it meets one already settled, and marks any loop on the way.
// A loop that only a passing mention closes is no loop: that mention is disregarded.
func (n *Node) settle() {
	// While plans are still being read, one plan's answer must not wait for a whole chain.
	const mostWhileReading = 64
	g := n.graph
	if n.settled == g.shape {
		return
	}
	var path []*Node
	index := map[*Node]int{}
	mayGoOn := func() bool { return g.Complete() || len(path) < mostWhileReading }
	for at := n; at != nil && at.settled != g.shape && mayGoOn(); at = at.claimedParent().Node {
		if first, seen := index[at]; seen {
			markLoop(path[first:])
			break
		}
		at.cut, at.inLoop = false, false
		index[at] = len(path)
		path = append(path, at)
	}
	for _, at := range path {
		at.settled = g.shape
	}
}

func markLoop(loop []*Node) {
	var weakest *Node
	for _, n := range loop {
		if n.claim.Via.isGuess() && (weakest == nil || inCorpusOrder(n, weakest) < 0) {
			weakest = n
		}
	}
	if weakest != nil {
		weakest.cut = true
		return
	}
	for _, n := range loop {
		n.inLoop = len(loop) > 1
	}
}
