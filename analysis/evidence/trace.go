package evidence

import (
	"slices"

	"planls/analysis/source"
)

// A Trace is the story of one name, for a hover.
type Trace struct {
	Brought *Commit // nil if no commit did, or if that was before the horizon
	Known   bool    // some commit held it
	Path    string  // for a path, where the file is today; empty if it was deleted
	Renamed bool    // and it is no longer where the plan says
}

// Trace looks a name up. Of several files that a path may mean, it takes one that still exists.
func (h *History) Trace(name Name) (t Trace) {
	first := 0
	switch name.Kind {
	case Identifier:
		first, t.Known = h.Names.First(name.Text)
	case Path:
		for _, file := range h.Match(name.Text) {
			if today := h.Today(file); !t.Known || today != nil && (t.Path == "" || t.Renamed && today == file) {
				t, first = Trace{Known: true}, h.origin(file.Path)
				if today != nil {
					t.Path, t.Renamed = today.Path, today != file
				}
			}
		}
	}
	if t.Known && h.Commits[first].Time > h.Horizon {
		t.Brought = &h.Commits[first]
	}
	return t
}

// origin is the commit that created a file, through renames, or -1.
func (h *History) origin(name string) int {
	log := h.Log(name)
	if len(log) == 0 {
		return -1
	}
	return int(log[len(log)-1].Commit)
}

// Landed reports whether a stretch of the plan, such as a step, has new names and all of them landed.
func (v Verdict) Landed(mentions []Mention, stretch source.Span) bool {
	among := func(names []string) bool {
		return slices.ContainsFunc(within(mentions, stretch), func(m Mention) bool { return slices.Contains(names, m.Text) })
	}
	return among(v.Found) && !among(v.Missing) && !among(v.Uncommitted)
}
