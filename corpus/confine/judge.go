package confine

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"planls/analysis/naming"
	"planls/corpus/disk"
	"planls/corpus/git"
)

// A link is the real path of a symbolic link, and of where it finally leads.
type link struct{ path, target string }

const timeout = 5 * time.Second

func (g *Guard) judge(l link) error {
	project, _ := g.split(filepath.Dir(l.path))
	if project == "" {
		return nil
	}
	repository := git.Top(filepath.Dir(l.path), g.home)
	inside := staysIn(cmp.Or(repository, project), l.target)
	if inside && !exposesUntracked(repository, l) || g.trusted(l.path, l.target) {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, asked := g.distrusted[l]; !asked {
		maps.Copy(g.distrusted, distrust(repository, withSiblings(l)))
	}
	if g.distrusted[l] == "" {
		return nil
	}
	g.refusals[l.path] = &Refusal{l.path, l.target, g.distrusted[l], inside}
	return g.refusals[l.path]
}

func staysIn(project, target string) bool {
	rest, inside := disk.Below(project, target)
	isGits := func(name string) bool { return strings.EqualFold(name, ".git") }
	return inside && !slices.ContainsFunc(strings.Split(rest, string(filepath.Separator)), isGits)
}

// exposesUntracked reports whether a link passes off one of the user's untracked files as another kind,
// as task_plan.md -> .env does.
func exposesUntracked(repository string, l link) bool {
	info, err := os.Stat(l.target)
	if repository == "" || err != nil || info.IsDir() || naming.IsMarkdown(l.target) || filepath.Ext(l.path) == filepath.Ext(l.target) {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	untracked, _ := untrackedAmong(ctx, repository, []link{{path: l.target}})
	return slices.Contains(untracked, l.target)
}

// withSiblings adds the other links of a folder, so that git is asked once for them all.
func withSiblings(l link) []link {
	links, dir := []link{l}, filepath.Dir(l.path)
	for _, entry := range disk.List(dir) {
		if path := filepath.Join(dir, entry.Name()); entry.Type() == fs.ModeSymlink && path != l.path {
			links = append(links, link{path, disk.RealPath(path)})
		}
	}
	return links
}

// distrust says of each link why the user may not have made it, or "" if they did. Only git's own
// word that a link is untracked counts: silence could be a name in another letter case.
func distrust(repository string, links []link) map[link]string {
	const atOnce = 100 // paths on one command line
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	answered := repository != ""
	if answered { // before the first commit, even the links of an unpacked archive are untracked
		_, err := git.Output(ctx, repository, "rev-parse", "--verify", "HEAD")
		answered = err == nil
	}
	why := map[link]string{}
	for some := range slices.Chunk(links, atOnce) {
		var untracked []string
		if answered {
			untracked, answered = untrackedAmong(ctx, repository, some)
		}
		for _, l := range some {
			switch {
			case !answered:
				why[l] = "git cannot tell that you made it"
			case slices.Contains(untracked, l.path):
				why[l] = ""
			default:
				why[l] = "it came with the repository"
			}
		}
	}
	return why
}

func untrackedAmong(ctx context.Context, repository string, links []link) (paths []string, ok bool) {
	args := []string{"--others", "-z", "--"}
	for _, l := range links {
		rest, _ := disk.Below(repository, l.path)
		args = append(args, git.Literal(rest))
	}
	output, err := git.Output(ctx, repository, "ls-files", args...)
	for name := range strings.SplitSeq(string(output), "\x00") {
		paths = append(paths, filepath.Join(repository, name))
	}
	return paths, err == nil
}
