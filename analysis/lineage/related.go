package lineage

import (
	"cmp"
	"slices"

	"planls/analysis/plan"
)

// Peers lists the plans that work on this one may concern, itself among them: all but those of
// other projects. An id from there would dangle in the next session, or mean a namesake here.
func (n *Node) Peers() []*Node { return slices.DeleteFunc(n.graph.Plans(), n.isElsewhere) }

func (n *Node) isElsewhere(other *Node) bool {
	isOther := n.graph.world.IsOtherProject
	return other.Root != n.Root && other.Root != "" && (isOther(other.Root) || isOther(n.Root))
}

// Referenced returns the other plans that this one's text names, in order and without repeats.
func (n *Node) Referenced() []*Node {
	var found []*Node
	for _, ref := range n.Refs {
		found = append(found, n.Target(ref))
	}
	for _, mention := range slices.Concat(n.Trace().Prompt, n.Mentions) {
		found = append(found, n.graph.mentioned(n, mention.Key))
	}
	return slices.DeleteFunc(distinct(found), func(other *Node) bool { return other == n })
}

// LikelyParents returns at most limit plans that this one may well follow from: those it names,
// then those of its project that share most of its words and tags, the latest first.
func (n *Node) LikelyParents(limit int) []*Node {
	barred := n.Subtree()
	barred[n.Parent()] = true
	likely := slices.DeleteFunc(n.Referenced(), func(other *Node) bool { return barred[other] || n.isElsewhere(other) })
	if len(likely) >= limit {
		return likely[:limit]
	}
	for _, other := range likely {
		barred[other] = true
	}

	type candidate struct {
		*Node
		shared int
	}
	better := func(a, b candidate) int { return cmp.Or(b.shared-a.shared, b.ModTime.Compare(a.ModTime)) }
	var best []candidate
	project, room := n.Project(), limit-len(likely)
	for _, other := range n.graph.Plans() {
		if other.Root != n.Root {
			continue
		}
		c := candidate{other, n.Topics.Shared(&other.Topics)}
		if (len(best) < room || better(c, best[room-1]) < 0) && !barred[other] && other.Project() == project {
			at, _ := slices.BinarySearchFunc(best, c, better)
			best = slices.Insert(best, at, c)
			best = best[:min(len(best), room)]
		}
	}
	for _, c := range best {
		likely = append(likely, c.Node)
	}
	return likely
}

// TagsToAdopt lists the parent's tags that this plan lacks.
func (n *Node) TagsToAdopt() []string {
	if parent := n.Parent(); parent != nil {
		return slices.DeleteFunc(parent.usableTags(), n.Stored.HasTag)
	}
	return nil
}

// ThreadTags lists the tags that this plan shares with every one of its tagged children.
// It is empty if no child has tags.
func (n *Node) ThreadTags() []string {
	if len(n.Stored.Tags) == 0 {
		return nil
	}
	return n.threadTags.get(func() (shared []string) {
		common := n.usableTags()
		for _, child := range n.Children() {
			if len(child.Stored.Tags) > 0 {
				common = slices.DeleteFunc(common, func(tag string) bool { return !child.Stored.HasTag(tag) })
				shared = common
			}
		}
		return shared
	})
}

// usableTags lists the tags that are well formed once in lower case, sorted.
func (n *Node) usableTags() []string {
	return slices.DeleteFunc(n.Retag(nil, nil), func(tag string) bool { return !plan.ValidTag(tag) })
}
