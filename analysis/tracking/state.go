package tracking

import (
	"path/filepath"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/naming"
	"planls/analysis/plan"
)

// A state is what a plan can be marked with. All but partial and reopened are final.
type state struct {
	name    string
	suffix  string // of the file's name
	emoji   string
	heading string
	labels  map[part]string // as its block spells them, where that differs from state to state
}

var (
	done = &state{plan.StateDone, "-DONE", "✅", "PLAN COMPLETED",
		map[part]string{date: "Completion Date", author: "Completed By"}}
	blocked = &state{plan.StateBlocked, "-BLOCKED", "🔒", "PLAN BLOCKED",
		map[part]string{date: "Date Blocked", author: "Identified By"}}
	abandoned = &state{plan.StateAbandoned, "-ABANDONED", "🗑️", "PLAN ABANDONED",
		map[part]string{date: "Abandonment Date", author: "Decision By", reason: "Reason for Abandonment"}}
	partial = &state{"partial", "", "⚠️", "Partial Progress",
		map[part]string{author: "Recorded By"}}
	reopened = &state{plan.StateActive, "", "🔄", "PLAN REOPENED",
		map[part]string{date: "Date Reopened"}}

	finalStates = []*state{done, blocked, abandoned}
)

var stateNames = naming.Scheme{Suffixes: []string{done.suffix, blocked.suffix, abandoned.suffix, ".done"}}

// A fileName is a plan's name in its three parts.
type fileName struct {
	folder, stem, extension string
	state                   *state // nil for an active plan
}

func splitName(path string) fileName {
	folder, base := filepath.Split(path)
	stem, ending := stateNames.SplitName(base)
	for _, s := range finalStates {
		if extension, ok := strings.CutPrefix(ending, s.suffix); ok {
			return fileName{folder, stem, extension, s}
		}
	}
	extension := strings.TrimPrefix(ending, ".done")
	return fileName{folder, strings.TrimSuffix(base, extension), extension, nil}
}

func (n fileName) base() string {
	if n.state == nil {
		return n.stem + n.extension
	}
	return n.stem + n.state.suffix + n.extension
}

func (n fileName) path() string { return n.folder + n.base() }

// datePrefix is the start of a name if it has the shape YYYY-MM-DD-, without the last hyphen.
func datePrefix(name string) string {
	if n := len(time.DateOnly); len(name) > n && name[n] == '-' && calendar.IsDayShaped(name[:n]) {
		return name[:n]
	}
	return ""
}
