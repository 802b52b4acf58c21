// Package evidence tells from a repository's history whether a plan was built.
//
// The names in a plan that the repository already had say nothing. The others either landed after
// it or never did, and the balance of the two is the verdict. Commits that match the plan in other
// ways add weight: by a subject that it prescribes, by echoing its title, or by editing its files.
package evidence

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
)

// Kind is the answer to "was it built?". It is empty where the history does not say.
type Kind string

// The verdicts.
const (
	None        Kind = ""
	Built       Kind = "built"
	PartlyBuilt Kind = "partly-built"
	NotBuilt    Kind = "not-built"
)

// A Verdict is a [Kind] with its grounds. Without a kind it is empty.
type Verdict struct {
	Kind        Kind
	Commits     []Commit // that built the plan, the main one first
	Found       []string // new names that landed
	Uncommitted []string // new names that are only in the work tree
	Missing     []string // names that never came
	Prescribed  int      // how many of the commit messages that it gives are in the log
	Echoed      bool     // a commit's subject echoes its title
	Edited      int      // how many of the existing files that it names were edited, if most were
	Stalled     bool     // most of it landed, but nothing of one phase
}

// Facts are what a repository shows of one plan. The zero value shows nothing.
type Facts struct {
	Verdict
	Top string // the repository's top folder

	Created  time.Time // the plan's first commit; zero if it has none
	Modified time.Time // the last commit that changed its text; zero if it has changed since
	Saved    time.Time // the file's own time when this was worked out

	BuildsOn []string // the paths of earlier plans whose new names it uses
	BaseOf   []string // and of the later ones that use its names
}

// The weights of evidence, in points.
const (
	exampleWeight = 1 // a name from a code block that never came, which may have been a mere local
	nameWeight    = 2 // any other identifier or bare file name; a file edited; a word of the title echoed
	pathWeight    = 4
	firmWeight    = 6 // a file to create, or a prescribed subject
	enough        = 8 // for a plan to be built, or for a phase to have been left out
)

// Within these times of a plan, a lone name and a like subject are its work. Later they are chance.
const soon, prompt = 14 * day, 3 * day

// Judge gives the verdict on a plan. The history may be nil.
func Judge(h *History, p Plan) Verdict {
	view, ok := h.From(p)
	if !ok || isRecord(p.Title) {
		return Verdict{}
	}
	t := tally{View: view, credit: map[int]int{}, phases: map[int]balance{}}
	t.addNames(p.Names)
	names, echo := t.sum(), t.echoPoints(p.titles())
	needed := max(enough, names.missing)
	if names.found == 0 {
		needed = max(enough, 3*names.missing) // a plan for what comes next also matches the commit that it came with
	}
	edits := t.editPoints()
	mostly := names.found+echo+edits >= needed

	v := t.verdict
	v.Echoed, v.Edited = echo > 0, edits/nameWeight
	v.Stalled = mostly && t.hasUntouchedPhase()
	switch {
	case t.wasReverted():
		return Verdict{}
	case mostly && !v.Stalled && t.uncommitted < pathWeight:
		v.Kind = Built
	case mostly || t.uncommitted >= pathWeight || names.found >= enough && 4*names.found >= names.missing:
		v.Kind = PartlyBuilt
	case names.missing >= max(pathWeight, 5*names.found, t.early+1) && echo == 0 && !p.Hidden && !t.mayBeUnseen():
		v.Kind = NotBuilt
		return v
	default:
		return Verdict{}
	}
	for _, n := range slices.SortedFunc(maps.Keys(t.credit), func(a, b int) int { return cmp.Or(t.credit[b]-t.credit[a], a-b) }) {
		v.Commits = append(v.Commits, h.Commits[n])
	}
	return v
}

// Period returns the dates of the first and the last commit, which are zero if there is none.
func (v Verdict) Period() (first, last time.Time) {
	if len(v.Commits) == 0 {
		return first, last
	}
	byTime := func(a, b Commit) int { return cmp.Compare(a.Time, b.Time) }
	return slices.MinFunc(v.Commits, byTime).Date(), slices.MaxFunc(v.Commits, byTime).Date()
}

func (p Promise) weight(state State) int {
	switch {
	case p.Kind == Subject || p.Create:
		return firmWeight
	case p.Kind == Path && IsProse(p.Text):
		return 0 // most likely another plan
	case p.Fenced && state == Missing:
		return exampleWeight
	case p.Kind == Path && strings.Contains(p.Text, "/"):
		return pathWeight
	}
	return nameWeight
}
