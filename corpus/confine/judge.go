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

func (g *Guard) judge(l link) error {
	project, _ := g.split(filepath.Dir(l.path))
	if project == "" {
		return nil
	}
	repository := git.Top(filepath.Dir(l.path), g.home)
	inside := staysIn(cmp.Or(repository, project), l.target)
	if inside && !changesKind(l) || g.trusted(l.path, l.target) {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if inside && g.isTracked(repository, l.target) { // it is no secret of the user's
		return nil
	}
	if _, asked := g.distrusted[l]; !asked {
		maps.Copy(g.distrusted, distrust(repository, withSiblings(l)))
	}
	if g.distrusted[l] == "" {
		return nil
	}
	g.refusals[l.path] = &Refusal{l.path, l.target, g.distrusted[l], inside}
	return g.refusals[l.path]
}

// staysIn counts .git as outside: its config may hold a token, and its hooks are run.
func staysIn(project, target string) bool {
	rest, inside := disk.Below(project, target)
	isGits := func(name string) bool { return strings.EqualFold(name, ".git") }
	return inside && !slices.ContainsFunc(strings.Split(rest, string(filepath.Separator)), isGits)
}

// changesKind reports whether a link passes off a file as one of another kind, as task_plan.md -> .env does.
func changesKind(l link) bool {
	info, err := os.Stat(l.target)
	return err == nil && !info.IsDir() && !naming.IsMarkdown(l.target) && filepath.Ext(l.path) != filepath.Ext(l.target)
}

// isTracked is true only on git's own word.
func (g *Guard) isTracked(repository, path string) bool {
	if _, asked := g.tracked[path]; !asked && repository != "" {
		listed, _ := listFiles(repository, "--cached", link{path: path})
		g.tracked[path] = slices.Contains(listed, path)
	}
	return g.tracked[path]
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
	answered := repository != ""
	if answered { // before the first commit, even the links of an unpacked archive are untracked
		_, err := askGit(repository, "rev-parse", "--verify", "HEAD")
		answered = err == nil
	}
	why := map[link]string{}
	for some := range slices.Chunk(links, atOnce) {
		var untracked []string
		if answered {
			untracked, answered = listFiles(repository, "--others", some...)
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

// listFiles picks the links' paths that "git ls-files" lists with a flag.
func listFiles(repository, flag string, links ...link) (paths []string, ok bool) {
	args := []string{flag, "-z", "--"}
	for _, l := range links {
		rest, _ := disk.Below(repository, l.path)
		args = append(args, git.Literal(rest))
	}
	output, err := askGit(repository, "ls-files", args...)
	for name := range strings.SplitSeq(string(output), "\x00") {
		paths = append(paths, filepath.Join(repository, name))
	}
	return paths, err == nil
}

func askGit(repository, subcommand string, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	return git.Output(ctx, repository, subcommand, args...)
}
