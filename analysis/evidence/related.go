package evidence

import (
	"cmp"
	"maps"
	"slices"
)

// A Judged is a plan with its verdict.
type Judged struct {
	Plan
	Verdict
}

// maxBases is how many earlier plans one is said to build on, and minShared how many names make one.
const maxBases, minShared = 3, 2

// BuildsOn gives, for each of a repository's plans, the places in the list of up to three earlier
// plans whose new names it uses, the most used first. It takes time in proportion to their names.
func BuildsOn(h *History, plans []Judged) [][]int {
	// A name belongs to the last plan that promised it before it landed.
	owners, views := map[string]int{}, make([]View, len(plans))
	for i, p := range plans {
		views[i], _ = h.From(p.Plan)
		if p.Kind != Built && p.Kind != PartlyBuilt {
			continue
		}
		for _, name := range p.Found {
			if owner, taken := owners[name]; !taken || views[i].born.After(views[owner].born) {
				owners[name] = i
			}
		}
	}
	bases := make([][]int, len(plans))
	for i, p := range plans {
		shared := map[int]int{}
		for _, name := range p.Names {
			if owner, ok := owners[name.Text]; ok && views[owner].born.Before(views[i].born) && !IsProse(name.Text) {
				shared[owner]++
			}
		}
		maps.DeleteFunc(shared, func(_, names int) bool { return names < minShared })
		bases[i] = slices.SortedFunc(maps.Keys(shared), func(a, b int) int { return cmp.Or(shared[b]-shared[a], a-b) })
		bases[i] = bases[i][:min(len(bases[i]), maxBases)]
	}
	return bases
}

// A Reason is how a plan stands behind a piece of code.
type Reason string

// The reasons, strongest first.
const (
	WroteLine  Reason = "wrote this line"
	Introduced Reason = "introduced it"
	Changed    Reason = "changed it"
	Mentioned  Reason = "names it"
)

var reasons = []Reason{WroteLine, Introduced, Changed, Mentioned}

// A Cause is a plan behind a piece of code.
type Cause struct {
	Plan   int // its place in the list
	Reason Reason
	Commit *Commit // nil for a mention

	named bool
}

// Why ranks the plans behind an identifier or a file, whose path is relative to the repository.
// For one line of the file, blamed is the hash of the commit that last changed it.
// Among equals, a plan that names the code comes first, and then the one with the latest commit.
func Why(h *History, plans []Judged, code Name, blamed string) (causes []Cause) {
	commits, aliases := h.commitsBehind(code)
	if blamed != "" {
		commits[blamed] = WroteLine
	}
	for i, p := range plans {
		cause := Cause{Plan: i, Reason: Mentioned}
		cause.named = slices.ContainsFunc(p.Names, func(name Promise) bool {
			return name.Kind == code.Kind && slices.ContainsFunc(aliases, func(alias string) bool { return h.refersTo(name, alias) })
		})
		for n, commit := range p.Commits {
			// A plan's lesser commits hold much else, so they count only for code that it names.
			if reason, ok := commits[commit.Hash]; ok && (cause.named || n == 0) && compareReasons(reason, cause.Reason) < 0 {
				cause.Reason, cause.Commit = reason, &p.Commits[n]
			}
		}
		if cause.named || cause.Commit != nil {
			causes = append(causes, cause)
		}
	}
	slices.SortStableFunc(causes, func(a, b Cause) int {
		switch order := compareReasons(a.Reason, b.Reason); {
		case order != 0 || a.Reason == Mentioned:
			return order
		case a.named == b.named:
			return cmp.Compare(b.Commit.Time, a.Commit.Time)
		case a.named:
			return -1
		}
		return 1
	})
	return causes
}

func compareReasons(a, b Reason) int { return slices.Index(reasons, a) - slices.Index(reasons, b) }

// commitsBehind returns what each commit did to some code, by hash, and the names that it has had.
func (h *History) commitsBehind(code Name) (map[string]Reason, []string) {
	commits, aliases := map[string]Reason{}, []string{code.Text}
	if h == nil {
		return commits, aliases
	}
	if code.Kind == Path {
		for _, change := range h.Log(code.Text) {
			commits[h.Commits[change.Commit].Hash] = Changed
			if change.Other != "" {
				aliases = append(aliases, change.Other)
			}
		}
	}
	if brought := h.Trace(code).Brought; brought != nil {
		commits[brought.Hash] = Introduced
	}
	return commits, aliases
}

// refersTo reports whether a name in a plan can mean only this code: "main.go" may mean many files.
func (h *History) refersTo(name Promise, code string) bool {
	return name.Text == code || name.Kind == Path && means(name.Text, code) && (h == nil || len(h.Match(name.Text)) <= 1)
}
