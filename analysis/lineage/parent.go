package lineage

import (
	"cmp"

	"planls/analysis/plan"
)

// A Link leads from a plan to its parent or its replacement.
type Link struct {
	Node *Node // nil if there is none, or if what is written names no one plan
	Via  Via
	At   plan.Location // where the plan says so; its title if it does not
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
	ViaSeries
	ViaIndex
	ViaPrompt
	ViaPreamble
)

func (v Via) String() string {
	return [...]string{
		"", "stored", "from a label in the text", "from a label in its text", "from the file name",
		"the one before it in a series", "which lists it among its parts",
		"mentioned in the session's first prompt", "mentioned above the first section",
	}[v]
}

// isGuess reports whether nobody stated the link, so that it gives way where it would close a loop.
func (v Via) isGuess() bool { return v >= ViaFileName }

// Provisional reports whether a plan that is added or read later could well change the link, which
// is therefore never stored unasked.
func (v Via) Provisional() bool { return v == ViaSeries || v == ViaIndex }

// ParentLink is the stored parent, or else the derived one. It may lead to the plan itself.
func (n *Node) ParentLink() Link {
	if n.stated().via.isGuess() && n.settle() == cut {
		return Link{}
	}
	return n.statedLink()
}

// Parent is the plan that this one follows from, or nil. Parents may form a loop.
func (n *Node) Parent() *Node {
	if e := n.stated(); e.to != n.i && (!e.via.isGuess() || n.settle() != cut) {
		return n.graph.node(e.to)
	}
	return nil
}

// ParentID is the block's parent as written, even if it names nothing. Any other is a plan's id, or "".
func (n *Node) ParentID() string {
	if stored := n.Stored.Field(plan.KeyParent); stored.Ours() {
		return stored.Value
	}
	if parent := n.Parent(); parent != nil {
		return n.IDFor(parent)
	}
	return ""
}

// stated is [Node.statedLink] from the memo.
func (n *Node) stated() edge {
	memo := n.graph.links.statedBy(n.i)
	if memo.Load() == nil {
		link := n.statedLink()
		e := &edge{none, link.Via}
		if link.Node != nil {
			e.to = link.Node.i
		}
		memo.Store(e)
	}
	return *memo.Load()
}

// statedLink is the parent before loops are looked for.
func (n *Node) statedLink() Link {
	switch stored := n.Stored.Field(plan.KeyParent); {
	case n.Stored.Root() && !stored.Ours(): // it has opted out
		return Link{}
	case stored.Value != "":
		// Another tool's parent may be a ticket or a page.
		if link := n.storedLink(stored); stored.Ours() || link.Node != nil {
			return link
		}
	}
	return n.derivedParent()
}

// storedLink resolves a stored id. Another tool may have stored a path instead.
func (n *Node) storedLink(stored plan.Field) Link {
	if stored.Foreign {
		return Link{n.Target(plan.Ref{Target: stored.Value}), ViaStored, stored.At}
	}
	return Link{only(n.Resolve(stored.Value)), ViaStored, stored.At}
}

// derivedParent is the parent that the plan's text, name, index or transcript gives, whatever is stored.
func (n *Node) derivedParent() Link {
	for _, roles := range [...][]plan.Role{{plan.Parent, plan.Replaced}, {plan.Implemented}, {plan.Required}} {
		if link := n.labelled(roles...); link.Node != nil {
			return link
		}
	}
	if parent := n.parentByName(); parent != nil {
		return Link{parent, ViaFileName, n.TitleAt}
	}
	previous, ordered := n.previousInSeries()
	if previous != nil && ordered {
		return Link{previous, ViaSeries, n.TitleAt}
	}
	if index := n.listedBy(); index != nil {
		return Link{index, ViaIndex, n.TitleAt}
	}
	if previous != nil && n.graph.stage == Complete { // parts that no index lists
		return Link{previous, ViaSeries, n.TitleAt}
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
		if target := n.Target(ref); target != nil && target != n && (ref.Role != plan.Required || target.designByName() != n) {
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
		byCodename = cmp.Or(byCodename, other)
	}
	return byCodename
}
