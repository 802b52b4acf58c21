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
	"planls/corpus/ops"
)

// repositories says what each one shows of its plans, and why any plan has no verdict.
func (d *doctor) repositories() {
	progress := d.Progress()
	defer progress.Wipe()
	plans, outside := ops.Readable(d.snapshot.Graph().Plans()), map[string]int{} // by project, the plans in no repository
	for _, n := range plans {
		outside[n.Root]++
	}
	for _, r := range d.snapshot.Repositories(plans) {
		if h, judged, err := d.snapshot.Examine(context.Background(), r, progress.History); err != nil {
			d.note(r.Top, "no verdicts, since "+err.Error())
		} else {
			d.note(r.Top, describeVerdicts(h, judged))
		}
		for _, n := range r.Plans {
			outside[n.Root]--
		}
	}
	for _, root := range slices.Sorted(maps.Keys(outside)) {
		switch {
		case outside[root] == 0:
		case root == "":
			d.note(source.Count(outside[root], "plan")+" outside projects", "no verdicts, since no transcript leads to a git repository")
		default:
			d.note(root, "no verdicts, since it is not in a git repository")
		}
	}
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
