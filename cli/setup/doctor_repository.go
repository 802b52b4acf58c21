package setup

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/evidence"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/corpus/ops"
)

// repositoryNotes say what each repository shows of its plans, and why any plan has no verdict.
func repositoryNotes(a *app.App, c *ops.Snapshot) (notes []doctorNote) {
	progress, wipe := a.GitProgress()
	defer wipe()
	plans, placed := ops.Readable(c.Graph().Plans()), map[string]bool{}
	for _, r := range c.Repositories(plans) {
		note := doctorNote{subject: a.Env.Abbreviate(r.Top)}
		if h, judged, err := c.Examine(context.Background(), r, progress); err != nil {
			note.detail = "no verdicts, since " + err.Error()
		} else {
			note.detail = describeVerdicts(h, judged)
		}
		for _, n := range r.Plans {
			placed[n.Path] = true
		}
		notes = append(notes, note)
	}
	astray := map[string]int{}
	for _, n := range plans {
		if !placed[n.Path] {
			astray[n.Root]++
		}
	}
	for _, root := range slices.Sorted(maps.Keys(astray)) {
		note := doctorNote{subject: a.Env.Abbreviate(root), detail: "no verdicts, since it is not in a git repository"}
		if root == "" {
			note.subject, note.detail = source.Count(astray[root], "plan")+" outside projects", "no verdicts, since no transcript leads to a git repository"
		}
		notes = append(notes, note)
	}
	return notes
}

func describeVerdicts(h *evidence.History, judged []evidence.Judged) string {
	if h.Doubt != "" {
		return "no verdicts, since " + h.Doubt
	}
	counts, unseen := map[evidence.Kind]int{}, 0
	for _, p := range judged {
		if _, seen := h.From(p.Plan); seen {
			counts[p.Kind]++
		} else {
			unseen++
		}
	}
	parts := []string{fmt.Sprintf("%d built, %d partly built, %d not built", counts[evidence.Built], counts[evidence.PartlyBuilt], counts[evidence.NotBuilt])}
	if counts[evidence.None] > 0 {
		parts = append(parts, fmt.Sprintf("no verdict on %d, for want of new names or matching commits", counts[evidence.None]))
	}
	if unseen > 0 {
		parts = append(parts, fmt.Sprintf("no verdict on %d, since the history before %s is unseen, as in a shallow clone", unseen, calendar.LocalDay(time.Unix(h.Horizon, 0))))
	}
	return strings.Join(parts, "; ")
}
