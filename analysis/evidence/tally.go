package evidence

import (
	"slices"
	"strings"
)

// A tally adds up the evidence on one plan.
type tally struct {
	View
	verdict     Verdict
	phases      map[int]balance // the points of the names
	credit      map[int]int     // the points that each commit earned
	early       int
	uncommitted int
	files       []namedFile
}

type balance struct{ found, missing int }

// A namedFile is a file that the plan names without ambiguity.
type namedFile struct {
	*File
	phase   int
	brought bool // by the plan's work, so it is counted among the names
}

func (t *tally) sum() (total balance) {
	for _, b := range t.phases {
		total = balance{total.found + b.found, total.missing + b.missing}
	}
	return total
}

// addNames weighs the names that landed against those that never came.
func (t *tally) addNames(promises []Promise) {
	sightings, brought := make([]Sighting, len(promises)), map[int]int{}
	for i, p := range promises {
		s := t.Sight(Name{p.Text, p.Kind})
		if sightings[i] = s; s.State == Landed {
			brought[s.Commit] += p.weight(Landed)
		}
		if len(s.Files) == 1 && s.Files[0].Path != t.path && !t.anyFile(func(f namedFile) bool { return f.File == s.Files[0] }) {
			t.files = append(t.files, namedFile{s.Files[0], p.Phase, s.State == Landed})
		}
	}
	inProse := t.changesProse()
	for i, p := range promises {
		s, phase := sightings[i], t.phases[p.Phase]
		switch weight := p.weight(s.State); {
		case weight == 0:
		case s.State == Landed && (t.isSoon(s.Commit) || brought[s.Commit] >= firmWeight):
			phase.found += weight
			t.credit[s.Commit] += weight
			if p.Kind == Subject {
				t.verdict.Prescribed++
			} else {
				t.verdict.Found = append(t.verdict.Found, p.Text)
			}
		case s.State == Missing && (p.Kind != Identifier || !inProse):
			phase.missing += weight
			t.verdict.Missing = append(t.verdict.Missing, p.Text)
		case s.State == Uncommitted:
			t.uncommitted += weight
			t.verdict.Uncommitted = append(t.verdict.Uncommitted, p.Text)
		case s.State == Early:
			t.early += weight
		}
		t.phases[p.Phase] = phase
	}
}

func (t *tally) anyFile(is func(namedFile) bool) bool { return slices.ContainsFunc(t.files, is) }

// changesProse reports whether the plan is about documents, where its identifiers may have landed unseen.
func (t *tally) changesProse() bool {
	prose := 0
	for _, file := range t.files {
		if IsProse(file.Path) && !strings.Contains(file.Path, "plans/") && !strings.Contains(file.Path, "specs/") {
			prose++
		}
	}
	return prose >= 3 && 2*prose > len(t.files)
}

// echoPoints gives the points of the commit whose subject best echoes a title. They count double
// if it is tied to the plan as well: it adds it along with code, or brings its names. Any other must
// follow promptly, and change code or one of the plan's files.
func (t *tally) echoPoints(titles []title) (best int) {
	for n := range t.Commits {
		commit := &t.Commits[n]
		if commit.Time < t.born.Unix() || !t.isSoon(n) {
			continue
		}
		shared := 0
		for _, title := range titles {
			shared = max(shared, title.echo(commit))
		}
		points := shared * nameWeight
		switch {
		case shared == 0:
			continue
		case t.credit[n] > 0 || n == t.own && commit.Code:
			points *= 2
		case shared == 1 || commit.Date().Sub(t.born) > prompt:
			continue
		case t.anyFile(func(f namedFile) bool { return f.editedBy(n) }):
			points += nameWeight
		case !commit.Code:
			continue
		}
		t.credit[n] += points
		best = max(best, min(points, enough))
	}
	return best
}

// editPoints counts the existing files that the plan names, if its commits edited most of them.
// The commit that added the plan is one of those, though not for a roadmap or a changelog.
func (t *tally) editPoints() int {
	edits, existing, edited := map[int]int{}, 0, 0
	for _, file := range t.files {
		if !file.brought {
			existing++
			commits := t.editsOf(file)
			for _, n := range commits {
				edits[n] += nameWeight
			}
			edited += min(1, len(commits))
		}
	}
	if 2*edited < existing {
		return 0
	}
	for n, points := range edits {
		t.credit[n] += points
	}
	return edited * nameWeight
}

func (t *tally) editsOf(file namedFile) (commits []int) {
	for _, change := range file.Changes {
		if n := int(change.Commit); change.Action == Edited && (t.credit[n] > 0 || n == t.own && !IsProse(file.Path)) {
			commits = append(commits, n)
		}
	}
	return commits
}

// hasUntouchedPhase reports whether none of a phase's names came and none of its files was edited.
func (t *tally) hasUntouchedPhase() bool {
	for phase, b := range t.phases {
		if phase > 0 && b.found == 0 && b.missing >= enough &&
			!t.anyFile(func(f namedFile) bool { return f.phase == phase && len(t.editsOf(f)) > 0 }) {
			return true
		}
	}
	return false
}

func (f *File) editedBy(commit int) bool {
	return slices.ContainsFunc(f.Changes, func(c Change) bool { return int(c.Commit) == commit && c.Action == Edited })
}

// mayBeUnseen reports whether the plan's work could lie in a file that was not read, or in a submodule.
func (t *tally) mayBeUnseen() bool {
	return t.anyFile(func(f namedFile) bool { return f.Changes[len(f.Changes)-1].Unread }) ||
		slices.ContainsFunc(t.Commits, func(c Commit) bool { return c.Submodule && c.Time >= t.earliest.Unix() })
}
