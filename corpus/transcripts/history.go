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

// A sessionTouch is a touch with the transcript that records it.
type sessionTouch struct {
	by *transcript
	touch
}

// history gives one visit per session to a plan that may go by several paths, and the name of the
// session that wrote it: the first named like the plan that touched it, or else the one that
// created the file, or else the plan's id.
func (x *Index) history(id string, paths ...digest) (visits []plan.Visit, author string) {
	touches := x.touchesBySession(id, paths)
	writer := slices.IndexFunc(touches, func(t sessionTouch) bool { return t.by.name() == id && t.by.Handover == 0 })
	if writer < 0 && len(touches) > 0 && touches[0].Created {
		writer = 0
	}
	author = id
	for i, t := range touches {
		what := plan.OnlyRead
		if i == writer {
			what, author = plan.Authored, t.by.name()
		} else if t.Worked {
			what = plan.Worked
		}
		visits = append(visits, plan.Visit{When: t.First.time(), What: what, Session: t.by.name(), Touches: t.Count, SessionID: t.by.id()})
	}
	return visits, author
}

// touchesBySession sums up each session's touches, in order of the first. A session that was
// handed the plan in its prompt has worked on it, even if it never opened the file.
func (x *Index) touchesBySession(id string, paths []digest) (touches []sessionTouch) {
	positions := map[string]int{}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		for _, t := range x.touches[path] {
			if i, seen := positions[t.by.key()]; seen {
				touches[i].add(t.touch)
			} else {
				positions[t.by.key()] = len(touches)
				touches = append(touches, t)
			}
		}
	}
	for _, t := range x.handovers[id] {
		if i, seen := positions[t.key()]; seen {
			touches[i].Worked = true
		} else {
			touches = append(touches, sessionTouch{t, touch{First: t.Handover, Count: 1, Worked: true}})
		}
	}
	slices.SortStableFunc(touches, func(a, b sessionTouch) int { return cmp.Compare(a.First, b.First) })
	return touches
}
