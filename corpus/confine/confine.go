// Package confine keeps a project's files in the project.
//
// A cloned repository can hold a symbolic link to any of the user's secrets, under the name of a
// plan or of a file beside one. A link that leaves its project, goes into .git or leads to an
// untracked file of another kind is therefore followed only if the user made it or has named its
// target. Every read and write of a project's file asks a [Guard] first.
package confine

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"planls/analysis/source"
	"planls/corpus/disk"
)

// A Guard judges the links in some projects. It is safe for concurrent use. It looks at a path
// afresh each time, and remembers only what git said of a link to a given target.
type Guard struct {
	home    string
	trusted func(link, target string) bool
	roots   []root
	*memory
	plain map[string]bool // see [Guard.Recalling]
}

type root struct {
	path string
	real func() string // resolved when first needed, which an idle hook never does
}

type memory struct {
	mu         sync.Mutex          // guards the maps, and is held while git is asked
	distrusted map[link]string     // why, or "" if the user made the link
	tracked    map[string]bool     // by the path of a target
	refusals   map[string]*Refusal // by the link's path
}

// A Refusal is a link that is not followed, and the error for a path that goes through it.
type Refusal struct {
	Link, Target, Why string
	untracked         bool // the target is in the project
}

func (r *Refusal) Error() string {
	where := "out of the project, to"
	if r.untracked {
		where = "to the untracked file"
	}
	return source.Printable(fmt.Sprintf("a symbolic link takes it %s %s, and %s", where, r.Target, r.Why))
}

// New returns a guard of no project yet. Trusted is asked about each link that leaves one, before git is.
func New(home string, trusted func(link, target string) bool) *Guard {
	empty := &memory{distrusted: map[link]string{}, tracked: map[string]bool{}, refusals: map[string]*Refusal{}}
	return &Guard{home: home, trusted: trusted, memory: empty}
}

// With returns a guard of these projects too. The home folder and those above it are no projects:
// their links are the user's own.
func (g *Guard) With(paths ...string) *Guard {
	next := *g
	for _, path := range paths {
		if path != "" && !slices.ContainsFunc(g.roots, func(r root) bool { return r.path == path }) && !disk.Within(path, g.home) {
			next.roots = append(slices.Clip(next.roots), root{path, sync.OnceValue(func() string { return disk.RealPath(path) })})
		}
	}
	return &next
}

// Recalling returns a guard that notes in a map the paths that are no links, and does not look at
// them again. It is for one goroutine, and for as long as it takes to read one plan.
func (g *Guard) Recalling(plain map[string]bool) *Guard {
	next := *g
	next.plain = plain
	return &next
}

// Check returns a [*Refusal] if a clean, absolute path goes through a link that is not to be
// followed. The path need not exist. It costs one system call for each name below the project's root.
func (g *Guard) Check(path string) error {
	realRoot, rest := g.split(path)
	if rest == "" {
		return nil
	}
	_, err := g.resolve(realRoot, rest, new(0))
	return err
}

// split finds the innermost project of a path, under either spelling of its root. The links on
// the way to the root are the user's, who went there.
func (g *Guard) split(path string) (realRoot, rest string) {
	for _, r := range g.roots {
		for _, spelling := range [...]string{r.path, r.real()} {
			if below, ok := disk.Below(spelling, path); ok && (realRoot == "" || len(below) < len(rest)) {
				realRoot, rest = r.real(), below
			}
		}
	}
	return realRoot, rest
}

// mostHops is more links than any system follows for one path.
const mostHops = 64

// resolve follows a path from a real folder as the system would, and judges each link by where it finally leads.
func (g *Guard) resolve(at, path string, hops *int) (string, error) {
	for name := range strings.SplitSeq(path, string(filepath.Separator)) {
		dir := at
		at = filepath.Join(dir, name)
		if g.plain[at] {
			continue
		}
		written, err := os.Readlink(at)
		if err != nil && g.plain != nil {
			g.plain[at] = true
		}
		if err != nil || *hops > mostHops {
			continue
		}
		*hops++
		written = filepath.FromSlash(written)
		volume := filepath.VolumeName(written)
		if written = written[len(volume):]; volume != "" || strings.HasPrefix(written, string(filepath.Separator)) {
			dir = cmp.Or(volume, filepath.VolumeName(dir)) + string(filepath.Separator)
		}
		target, err := g.resolve(dir, written, hops)
		if err == nil {
			err = g.judge(link{at, target})
		}
		if err != nil {
			return "", err
		}
		at = target
	}
	return at, nil
}

// Refusals lists the links that were met and passed over, by path.
func (g *Guard) Refusals() []*Refusal {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.SortedFunc(maps.Values(g.refusals), func(a, b *Refusal) int { return strings.Compare(a.Link, b.Link) })
}
