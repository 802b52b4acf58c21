package tracking

import (
	"path/filepath"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/naming"
	"planls/analysis/plan"
)

// A state is what a plan can be marked with. Only a final one has a suffix.
type state struct {
	name     string
	suffix   string // of the file's name
	emoji    string
	heading  string
	required []part          // those that its block is written with even if they are not given
	labels   map[part]string // as its block spells them, where that differs from state to state
}

var (
	done = &state{plan.StateDone, "-DONE", "✅", "PLAN COMPLETED", []part{results},
		map[part]string{date: "Completion Date", author: "Completed By"}}
	blocked = &state{plan.StateBlocked, "-BLOCKED", "🔒", "PLAN BLOCKED", []part{reason, needs},
		map[part]string{date: "Date Blocked", author: "Identified By"}}
	abandoned = &state{plan.StateAbandoned, "-ABANDONED", "🗑️", "PLAN ABANDONED", []part{reason, replacements},
		map[part]string{date: "Abandonment Date", author: "Decision By", reason: "Reason for Abandonment"}}
	partial = &state{"partial", "", "⚠️", "Partial Progress", []part{reason},
		map[part]string{author: "Recorded By"}}
	// The block of an active plan takes back an earlier one, which stays on record.
	active = &state{plan.StateActive, "", "🔄", "PLAN REOPENED", nil,
		map[part]string{date: "Date Reopened"}}

	finalStates = []*state{done, blocked, abandoned}
)

var stateNames = naming.Scheme{Suffixes: []string{done.suffix, blocked.suffix, abandoned.suffix, ".done"}}

// A fileName is a plan's name in its three parts.
type fileName struct {
	folder, stem, extension string
	state                   *state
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
	return fileName{folder, strings.TrimSuffix(base, extension), extension, active}
}

func (n fileName) path() string { return n.folder + n.stem + n.state.suffix + n.extension }

// datePrefix is the start of a name if it has the shape YYYY-MM-DD-, without the last hyphen.
func datePrefix(name string) string {
	if n := len(time.DateOnly); len(name) > n && name[n] == '-' && calendar.IsDayShaped(name[:n]) {
		return name[:n]
	}
	return ""
}
