package lineage

import "planls/analysis/plan"

// An AsideLink is an id in the state file, which has no place in any of the plan's own files.
type AsideLink struct {
	Key string
	Occurrence
}

// AsideLinks lists the plans that this one's entry in the state file names.
func (n *Node) AsideLinks() (links []AsideLink) {
	for _, field := range n.Stored.Fields {
		if field.Aside && (field.Key == plan.KeyParent || field.Key == plan.KeySupersededBy) {
			if target := n.storedLink(field).Node; target != nil {
				links = append(links, AsideLink{field.Key, Occurrence{In: n, Target: target, Written: field.Value, Form: AsKey}})
			}
		}
	}
	return links
}
