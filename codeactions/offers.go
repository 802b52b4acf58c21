package codeactions

import (
	"slices"
	"strings"
	"time"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

const mostOfAKind = 3

// headerOffers are the actions on the plan as a whole, in the order that a menu shows them.
var headerOffers = []func(*lineage.Node) []edit.Fix{statusOffers, intentOffers, tagOffers, parentOffers, supersessionOffers, saveOffers}

// Offers lists what can be done at a place in one of a plan's files, findings aside.
func Offers(p *analysis.Open, doc *plan.Document, at source.Span, files plan.Files, now time.Time) []edit.Fix {
	if p.Unreadable != "" {
		return nil
	}
	offers := stepOffers(doc, at)
	if actor, ok := p.Parsed.Reading.(convention.Actor); ok {
		offers = append(offers, actor.Actions(doc, at, files, now)...)
	}
	if doc == p.Doc && doc.InHead(at) {
		for _, offer := range headerOffers {
			offers = append(offers, offer(p.Node)...)
		}
	}
	return withWarnings(p.Node, offers)
}

// StatusOffers are the statuses that a plan can be pinned to, and unpinning if it is pinned.
func StatusOffers(n *lineage.Node) []edit.Fix { return withWarnings(n, statusOffers(n)) }

func statusOffers(n *lineage.Node) (offers []edit.Fix) {
	for _, s := range []status.Status{status.NotStarted, status.Partial, status.Complete, status.Superseded} {
		if !n.Explicit() || n.Stored.Status() != s {
			offers = append(offers, plan.SetStatus(s))
		}
	}
	if n.Stored.Pinned() {
		offers = append(offers, n.Unpin())
	}
	return offers
}

func intentOffers(n *lineage.Node) (offers []edit.Fix) {
	for _, intent := range status.Intents {
		if intent != n.Intent() {
			offers = append(offers, plan.SetIntent(intent))
		}
	}
	return offers
}

func tagOffers(n *lineage.Node) (offers []edit.Fix) {
	if tags := n.TagsToAdopt(); len(tags) > 0 {
		offers = append(offers, n.AdoptTags(tags))
	}
	tags := n.Stored.TagNames()
	if n.Stored.Field(plan.KeyTags).Foreign {
		return offers
	}
	for _, tag := range tags[:min(len(tags), 2*mostOfAKind)] {
		offers = append(offers, edit.Offer("Remove tag: "+tag, n.Retag(nil, []string{tag})))
	}
	if len(tags) > 1 {
		offers = append(offers, edit.Offer("Remove tags: "+strings.Join(tags, ", "), edit.Tags{}))
	}
	return offers
}

func parentOffers(n *lineage.Node) (offers []edit.Fix) {
	for _, parent := range n.LikelyParents(mostOfAKind) {
		offers = append(offers, n.JoinThread(parent))
	}
	if n.ParentID() != "" {
		offers = append(offers, n.ClearParent())
	}
	return offers
}

// supersessionOffers suggests the plan's relatives: a replacement is mostly a child, a plan that
// it names, or a later sibling.
func supersessionOffers(n *lineage.Node) (offers []edit.Fix) {
	recorded := n.ReplacementLink()
	if recorded.Via == lineage.ViaStored && n.Stored.Status() == status.Superseded {
		return nil
	}
	related := [][]*lineage.Node{{recorded.Node}, n.Children(), n.Referenced()}
	if parent := n.Parent(); parent != nil {
		related = append(related, parent.Children(), []*lineage.Node{parent})
	}
	seen := map[*lineage.Node]bool{nil: true, n: true}
	for _, group := range related {
		for _, other := range slices.Backward(group) {
			if !seen[other] && len(offers) < mostOfAKind {
				seen[other] = true
				offers = append(offers, n.MarkSuperseded(other))
			}
		}
	}
	return offers
}

func saveOffers(n *lineage.Node) []edit.Fix {
	if fix := n.SaveDerived(lineage.Backfill{}); len(fix.Edits) > 0 && !n.NoHeader {
		return []edit.Fix{fix}
	}
	return nil
}
