package lineage

import (
	"hash/maphash"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/naming"
	"planls/analysis/plan"
)

// Plans can be related by their names alone. The tables here follow from the paths, so they read no
// file, and each is built only when a name calls for it.

// A kinKey is what related files have in common.
type kinKey struct {
	root, folder, words string
	number              int
}

// A kinTable goes by hashes, which take a sixth of the room of keys.
type kinTable = lazy[map[uint64][]int32]

var kinSeed = maphash.MakeSeed()

// kin returns the files that a table has under a key.
func (g *Graph) kin(table *kinTable, keyOf func(place plan.Place, name string) (kinKey, bool), key kinKey) []int32 {
	return table.get(func() map[uint64][]int32 {
		groups := map[uint64][]int32{}
		for i := range int32(len(g.names)) {
			if key, ok := keyOf(g.files.at(i).Place(), g.names[i]); ok {
				hash := maphash.Comparable(kinSeed, key)
				groups[hash] = append(groups[hash], i)
			}
		}
		return groups
	})[maphash.Comparable(kinSeed, key)]
}

// mostKin is how many plans may share a slug or a number before it says nothing of any of them.
const mostKin = 16

// others reads a group, and leaves out this plan and those of other projects.
func (n *Node) others(group []int32) []*Node {
	if len(group) > mostKin {
		return nil
	}
	return slices.DeleteFunc(n.graph.plansAt(group), func(other *Node) bool { return other == n || other.Root != n.Root || other.Project() != n.Project() })
}

// parentByName is the plan that a subagent worked for, the design of the same slug, or the version before.
func (n *Node) parentByName() *Node {
	if i := strings.LastIndex(n.Name, "-agent-"); i > 0 {
		hex := n.Name[i+len("-agent-"):]
		if parent := only(n.Resolve(n.Name[:i])); parent != nil && hex != "" && strings.Trim(hex, "0123456789abcdef") == "" {
			return parent
		}
	}
	if design := n.designByName(); design != nil {
		return design
	}
	return n.earlierVersion()
}

// topic is the slug that "2026-01-20-cache-design" and "cache-implementation-plan" share.
func topic(name string) string {
	slug, _ := naming.CutWords(naming.Slug(name), "plan")
	slug, _ = naming.CutWords(slug, "implementation", "impl")
	slug, _ = naming.CutWords(slug, naming.DesignEndings...)
	return strings.ToLower(strings.ReplaceAll(slug, "_", "-"))
}

func designKey(place plan.Place, name string) (kinKey, bool) {
	if !naming.IsDesign(place.Path) {
		return kinKey{}, false
	}
	if slices.Contains(naming.DesignEndings, strings.ToLower(name)) { // search/design.md
		name = filepath.Base(filepath.Dir(place.Path))
	}
	return kinKey{root: place.Root, words: topic(name)}, true
}

// IsDesign reports whether the plan is a design for other plans to implement.
func (n *Node) IsDesign() bool { return !n.NoHeader && naming.IsDesign(n.Path) }

func (n *Node) designByName() *Node {
	if naming.IsDesign(n.Path) {
		return nil
	}
	g := n.graph
	return n.closest(n.others(g.kin(&g.designs, designKey, kinKey{root: n.Root, words: topic(n.Name)})))
}

// closest picks among plans of one slug: the latest that is not named after a later week than this
// one, and of those the nearest by folder. A tie is nobody.
func (n *Node) closest(plans []*Node) *Node {
	const week = 7 * 24 * time.Hour
	day, _, dated := calendar.DayInName(n.Name)
	gap := func(other *Node) time.Duration {
		if theirs, _, ok := calendar.DayInName(other.Name); ok && dated {
			return day.Sub(theirs)
		}
		return 0
	}
	plans = slices.DeleteFunc(plans, func(other *Node) bool { return gap(other) < -week || n.inAnotherPackage(other) })
	plans = lowest(plans, func(other *Node) time.Duration { return gap(other).Abs() })
	return only(lowest(plans, func(other *Node) int { return -sharedFolders(n.Path, other.Path) }))
}

// inAnotherPackage reports whether two plans lie in different packages of one repository.
func (n *Node) inAnotherPackage(other *Node) bool {
	mine, theirs := n.graph.Holder(n.folder()), n.graph.Holder(other.folder())
	return n.Root != "" && mine != theirs && len(mine) > len(n.Root) && len(theirs) > len(n.Root) &&
		!strings.HasPrefix(filepath.Base(mine), ".") && !strings.HasPrefix(filepath.Base(theirs), ".")
}

func sharedFolders(a, b string) int {
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	return strings.Count(a[:i], string(filepath.Separator))
}

func slugKey(_ plan.Place, name string) (kinKey, bool) {
	return kinKey{words: strings.ToLower(naming.Slug(name))}, true
}

func (g *Graph) withSlug(slug string) []int32 {
	return g.kin(&g.slugs, slugKey, kinKey{words: strings.ToLower(slug)})
}

// earlierVersion is "cache-v2" for "cache-v3", and "cache" for "cache-v2".
func (n *Node) earlierVersion() *Node {
	slug := strings.ToLower(naming.Slug(n.Name))
	cut := strings.LastIndexAny(slug, "-_. ")
	digits, marked := strings.CutPrefix(slug[cut+1:], "v")
	version, err := strconv.Atoi(digits)
	if cut <= 0 || !marked || err != nil || version < 2 {
		return nil
	}
	for _, earlier := range [...]string{slug[:cut+2] + strconv.Itoa(version-1), slug[:cut]} {
		if found := n.closest(n.others(n.graph.withSlug(earlier))); found != nil {
			return found
		}
	}
	return nil
}

// Twins lists the other plans of the project that look like the same plan, saved again under another
// date or in another folder. Those in the folders of different features do not.
func (n *Node) Twins() []*Node {
	slug := naming.Slug(n.Name)
	if n.Agent || slug == "" || n.graph.stage < Complete {
		return nil
	}
	isPlansFolder := func(dir string) bool { return filepath.Base(dir) == "plans" }
	mine := baseFolder(n.Place, n.Name)
	return slices.DeleteFunc(n.others(n.graph.withSlug(slug)), func(other *Node) bool {
		theirs := baseFolder(other.Place, other.Name)
		_, inSeries := positionIn(slug)
		return other.Agent || other.IsDesign() != n.IsDesign() || other.folder() == n.folder() && other.Name == n.Name ||
			theirs != mine && (inSeries || !isPlansFolder(mine) || !isPlansFolder(theirs) || n.inAnotherPackage(other))
	})
}
