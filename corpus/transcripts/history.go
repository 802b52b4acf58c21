package transcripts

import (
	"cmp"
	"slices"

	"planls/analysis/plan"
)

// A touch sums up what one session did to one Markdown file.
type touch struct {
	Path    digest
	First   instant
	Count   int
	Created bool // the first thing done was to write the whole file
	Worked  bool // it was more than read
}

func (t *touch) add(other touch) {
	if other.First.before(t.First) {
		t.First, t.Created = other.First, other.Created
	}
	t.Count += other.Count
	t.Worked = t.Worked || other.Worked
}

func (t *transcript) addTouch(next touch) {
	i, found := slices.BinarySearchFunc(t.Touches, next.Path, func(t touch, path digest) int {
		return cmp.Compare(t.Path, path)
	})
	if found {
		t.Touches[i].add(next)
	} else {
		t.Touches = slices.Insert(t.Touches, i, next)
	}
}

// A sessionTouch is a touch with the name of the session that made it.
type sessionTouch struct {
	session string
	touch
}

// history gives one visit per session to a plan that may go by several paths, and the name of the
// session that wrote it: the one named like the plan if it touched it, or else the one that
// created the file, or else the plan's id.
func (x *Index) history(id string, paths ...digest) (visits []plan.Visit, author string) {
	var touches []sessionTouch
	positions := map[string]int{}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		for _, t := range x.touches[path] {
			if i, seen := positions[t.session]; seen {
				touches[i].add(t.touch)
			} else {
				positions[t.session] = len(touches)
				touches = append(touches, t)
			}
		}
	}
	slices.SortStableFunc(touches, func(a, b sessionTouch) int { return cmp.Compare(a.First, b.First) })

	author = id
	if _, own := positions[id]; !own && len(touches) > 0 && touches[0].Created {
		author = touches[0].session
	}
	for _, t := range touches {
		what := plan.OnlyRead
		if t.session == author {
			what = plan.Authored
		} else if t.Worked {
			what = plan.Worked
		}
		visits = append(visits, plan.Visit{When: t.First.time(), What: what, Session: t.session, Touches: t.Count})
	}
	return visits, author
}
