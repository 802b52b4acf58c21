package lineage

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/plan"
)

// stateFolders hold the plans of the folder above them that have reached some state.
var stateFolders = []string{"done", "complete", "completed", "archive", "archived", "active", "backlog", "pending", "in-progress", "todo"}

// baseFolder is the folder whose plans a plan is numbered among. It stays the same when the plan moves to done/.
func baseFolder(place plan.Place, name string) string {
	dir := filepath.Dir(place.Path)
	if filepath.Base(dir) == name { // 003-search/plan.md
		dir = filepath.Dir(dir)
	}
	if slices.Contains(stateFolders, strings.ToLower(filepath.Base(dir))) {
		return filepath.Dir(dir)
	}
	return dir
}

// A position is a plan's place in a series: "search-phase-2-index" is number 2 of "search-phase".
type position struct {
	series, word string // the word is empty for a name that starts with its number
	number       int
	letter       string // the b of "09b"
	last         bool   // nothing follows the number
}

func positionIn(slug string) (position, bool) {
	slug = strings.ToLower(slug)
	for from := 0; ; {
		n := strings.IndexAny(slug[from:], "0123456789")
		if n < 0 {
			return position{}, false
		}
		series := strings.TrimRight(slug[:from+n], "-_ ")
		word := series[strings.LastIndexAny(series, "-_ ")+1:]
		at, rest, ok := cutNumber(slug[from+n:])
		if _, known := naming.SeriesWord(word); ok && (known || series == "" || series == "plan") {
			if known {
				at.series, at.word = series, word
			}
			return at, true
		}
		from = len(slug) - len(rest)
	}
}

// cutNumber reads the "09b" of "09b-frames". Neither "2fa" nor "1.5" is a number.
func cutNumber(text string) (at position, rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789")
	number, err := strconv.Atoi(text[:len(text)-len(rest)])
	end := strings.IndexAny(rest+"-", "-_ ")
	return position{number: number, letter: rest[:end], last: end == len(rest)}, rest, err == nil && end <= 1
}

func (p position) key(place plan.Place, name string) kinKey {
	return kinKey{place.Root, baseFolder(place, name), p.series + " " + p.letter, p.number}
}

func seriesKey(place plan.Place, name string) (kinKey, bool) {
	at, ok := positionIn(naming.Slug(name))
	if !ok {
		return kinKey{}, false
	}
	return at.key(place, name), true
}

// atPosition is the one plan at a position among the plans numbered with this one: in its folder, or else in one such as done/.
// Beside "part-2", "part-2-notes" does not count.
func (n *Node) atPosition(at position) *Node {
	g := n.graph
	group := g.kin(&g.numbered, seriesKey, at.key(n.Place, n.Name))
	if len(group) > mostKin {
		return nil
	}
	found := slices.DeleteFunc(g.plansAt(group), func(other *Node) bool { return other.Project() != n.Project() || other.IsDesign() != n.IsDesign() })
	isLonger := func(other *Node) bool {
		theirs, _ := positionIn(naming.Slug(other.Name))
		return !theirs.last
	}
	if found = lowest(found, n.distanceTo); len(found) > 1 {
		found = slices.DeleteFunc(found, isLonger)
	}
	return only(found)
}

// previousInSeries is phase 1 for phase 2, and whether such a series is done in order.
func (n *Node) previousInSeries() (previous *Node, ordered bool) {
	at, ok := positionIn(naming.Slug(n.Name))
	// An agent's folder holds the phases of all its user's work.
	if !ok || at.word == "" || n.Agent && at.series == at.word || n.atPosition(at) != n {
		return nil, false
	}
	if at.letter > "a" {
		at.letter = string(at.letter[0] - 1)
	} else {
		at.number, at.letter = at.number-1, ""
	}
	previous = n.atPosition(at)
	// What is archived does not follow from what is still open.
	if previous != nil && previous.folder() == baseFolder(n.Place, n.Name) && previous.folder() != n.folder() &&
		strings.HasPrefix(filepath.Base(n.folder()), "archive") {
		return nil, false
	}
	ordered, _ = naming.SeriesWord(at.word)
	return previous, ordered
}

// byNumber is the plan that this one means by "plan 09", or by "Phase 2" if it is in a series itself.
func (n *Node) byNumber(written string) *Node {
	written = strings.ToLower(written)
	digits := strings.IndexAny(written, "0123456789")
	if digits < 0 || n.Agent {
		return nil
	}
	at, _, ok := cutNumber(written[digits:])
	word := strings.TrimRight(written[:digits], " #")
	own, numbered := positionIn(naming.Slug(n.Name))
	if _, inSeries := naming.SeriesWord(word); !ok || inSeries && own.word == "" || word == "" && !numbered {
		return nil
	} else if inSeries || word == "" {
		at.series = own.series
	}
	return n.atPosition(at)
}
