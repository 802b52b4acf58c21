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
	// A day stated this long before the first commit is a mistake: agents often write last year.
	wrongYear = 300 * day
)

// A View is a history as seen from a plan's birth.
type View struct {
	*History
	path string
	born time.Time
	own  int // the commit that added the plan, or -1
}

// From dates a plan, and reports false if its birth is unknown or too near the horizon.
// A day in its name is a rough birth, so a first commit on that day is taken over it.
func (h *History) From(p Plan) (View, bool) {
	if h == nil {
		return View{}, false
	}
	v := View{History: h, path: p.Path, born: p.Born, own: h.origin(p.Path)}
	if v.own >= 0 {
		if created := h.Commits[v.own].Date(); created.Before(p.Born.Add(day)) || created.After(p.Born.Add(wrongYear)) {
			v.born = created
		}
	}
	return v, h.Doubt == "" && v.born.Add(-earlyBy).Unix() > h.Horizon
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
	case date.Before(v.born.Add(-earlyBy)):
		return Old
	case date.Before(v.born) || commit == 0: // a first commit may hold years of work
		return Early
	}
	return Landed
}

func (v View) isSoon(commit int) bool {
	return commit == v.own || v.Commits[commit].Date().Sub(v.born) < soon
}
