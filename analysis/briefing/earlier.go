package briefing

import (
	"fmt"
	"strings"

	"planls/analysis/lineage"
)

// An EarlierPlan is one that a new plan resembles.
type EarlierPlan struct {
	*lineage.Node
	Files []string // those that both name
}

// Earlier tells an agent of the plans that its new one resembles. It is empty if there are none.
func Earlier(plans []EarlierPlan, limit int) string {
	const mostFiles, longestTitle = 3, 100
	if len(plans) == 0 {
		return ""
	}
	var lines strings.Builder
	for _, p := range plans {
		fmt.Fprintf(&lines, "%s (%s): %s", Shorten(p.Label(), longestTitle), Standing(p.Node), Defuse(p.Path))
		if len(p.Files) > 0 {
			lines.WriteString("; also names " + strings.Join(p.Files[:min(len(p.Files), mostFiles)], ", "))
		}
		lines.WriteString("\n")
	}
	const preface = "[planls] EARLIER PLANS on the same files or subject. `planls context PATH` gives one's goal and open steps."
	return Compose(preface, limit, Excerpt{Text: lines.String()})
}
