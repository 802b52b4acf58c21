package corpus

import (
	"slices"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus/disk"
)

// Find returns the plan or companion at a path, or nil, in a corpus that has not been scanned.
// The folders are listed only if the file may be a plan, and no other plan is read.
func (c *Corpus) Find(path string) *lineage.Node {
	if c.disk.Check(path) != nil {
		return nil
	}
	for _, spelling := range slices.Compact([]string{path, disk.RealPath(path)}) {
		if _, taken := c.scope.Place(spelling); taken || c.scope.InAgentFolder(spelling) && plan.IsMarkdown(spelling) {
			c.Rescan()
		} else if !c.Adopt(spelling) {
			continue
		}
		if n := c.graph.At(c.Canonical(spelling)); n != nil {
			return n
		}
	}
	return nil
}
