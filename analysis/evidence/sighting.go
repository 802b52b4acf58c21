package evidence

import (
	"path"
	"slices"
	"strings"
	"time"
)

// A Plan is what is known of a plan besides its text.
type Plan struct {
	Promises
	Path string    // relative to the repository; empty for a plan outside it
	Born time.Time // the earliest of the day that it states, its session's start and its file's own date
	Seen time.Time // the same without the day that it states, so it surely existed by then

	// Hidden is set if its work could be unseen, in another work tree or before a birth that is too late.
	Hidden bool
}

// State is where a name stands in a repository, seen from one plan.
type State uint8

// The states of a name.
const (
	Unknown     State = iota // it may lie where the history cannot see
	Old                      // it was there before the plan
	Early                    // it came just before the plan was saved, so the plan may be the late one
	Landed                   // it came with the plan or after it
	Uncommitted              // it is only in the work tree
	Missing                  // it never came
)

// A Sighting is what the history says of one name.
type Sighting struct {
	State  State
	Commit int     // that brought it, if it is Old, Early or Landed
	Files  []*File // that a path may mean
}

const (
	day = 24 * time.Hour
	// earlyBy is how long before its first commit a plan may have been written.
	earlyBy = day / 2
	// A day stated this long before any sign of the plan is a mistake: agents often write last year.
	wrongYear = 300 * day
)

// A View is a history as seen from a plan's birth.
type View struct {
	*History
	path string
	// The plan was written between these two, which differ where only its day is known. Work from born on is its own.
	earliest, born time.Time
	// If its day may be of the wrong year, work before this counts only if it came soon after that day.
	surely time.Time
	own    int // the commit that added the plan, or -1
}

// From dates a plan, and reports false if its birth is unknown or too near the horizon.
// A day that it states is rough, so a first commit or another sign on that day is taken over it.
// Without either, the work of that day may be older than a plan that was never committed.
func (h *History) From(p Plan) (View, bool) {
	if h == nil {
		return View{}, false
	}
	v := View{History: h, path: p.Path, earliest: p.Born, born: p.Born, own: -1}
	if h.Tracked(p.Path) { // a deleted file at its path was another plan
		v.own = h.origin(p.Path)
	}
	nextDay, nextYear := p.Born.Add(day), p.Born.Add(wrongYear)
	switch committed := v.own >= 0; {
	case committed && (h.Commits[v.own].Date().Before(nextDay) || h.Commits[v.own].Date().After(nextYear)):
		v.born = h.Commits[v.own].Date()
		v.earliest = v.born
	case !p.Seen.After(p.Born): // it states no earlier day
	case p.Seen.Before(nextDay):
		v.born = p.Seen
	case !committed:
		if v.born = nextDay; p.Seen.After(nextYear) {
			v.surely = p.Seen
		}
	}
	return v, h.Doubt == "" && v.earliest.Add(-earlyBy).Unix() > h.Horizon
}

// Sight looks a name up.
func (v View) Sight(name Name) Sighting {
	switch name.Kind {
	case Path:
		return v.sightPath(name.Text)
	case Subject:
		from, to := v.born.Add(-earlyBy).Unix(), v.born.Add(60*day-earlyBy).Unix()
		for n := range v.Commits {
			commit := &v.Commits[n]
			if commit.Time >= from && commit.Time < to &&
				strings.EqualFold(commit.Subject[:min(len(commit.Subject), len(name.Text))], name.Text) {
				return Sighting{State: Landed, Commit: n}
			}
		}
		return Sighting{} // messages get reworded and squashed
	}
	if n, ok := v.Names.First(name.Text); ok {
		return Sighting{State: v.stateOf(n), Commit: n}
	}
	if _, ok := v.UncommittedNames.First(name.Text); ok {
		return Sighting{State: Uncommitted}
	}
	return Sighting{State: Missing}
}

// scriptTypes stand in for each other: server.js is often written as server.cjs.
var scriptTypes = []string{".js", ".cjs", ".mjs", ".jsx", ".ts", ".tsx"}

func (v View) sightPath(written string) Sighting {
	files := v.Match(written)
	if stem, ok := strings.CutSuffix(written, path.Ext(written)); ok && len(files) == 0 && slices.Contains(scriptTypes, path.Ext(written)) {
		for _, extension := range scriptTypes {
			files = append(files, v.Match(stem+extension)...)
		}
	}
	if len(files) > 0 {
		first := slices.MinFunc(files, func(a, b *File) int { return int(a.Changes[0].Commit - b.Changes[0].Commit) })
		n := int(first.Changes[0].Commit)
		if first.Changes[0].Other != "" && !v.isSoon(n) {
			n = v.origin(first.Path) // files were moved, and the plan's text was brought along
		}
		return Sighting{State: v.stateOf(n), Commit: n, Files: files}
	}
	for _, changed := range named(v.Uncommitted, path.Base(written), func(name string) string { return name }) {
		if means(written, changed) {
			return Sighting{State: Uncommitted}
		}
	}
	for folder := path.Dir(written); len(folder) > 1; folder = path.Dir(folder) {
		if submodule := v.File(folder); submodule != nil && submodule.Changes[0].Unread {
			return Sighting{Files: []*File{submodule}}
		}
	}
	if path.IsAbs(written) {
		return Sighting{}
	}
	return Sighting{State: Missing}
}

func (v View) stateOf(commit int) State {
	switch date := v.Commits[commit].Date(); {
	case date.Before(v.earliest.Add(-earlyBy)):
		return Old
	case date.Before(v.born) || commit == 0: // a first commit may hold years of work
		return Early
	case date.Before(v.surely) && !v.isSoon(commit):
		return Early
	}
	return Landed
}

func (v View) isSoon(commit int) bool {
	return commit == v.own || v.Commits[commit].Date().Sub(v.born) < soon
}
