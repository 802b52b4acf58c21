package transcripts

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"planls/corpus/disk"
	"planls/corpus/git"
)

// A session's project is where it was launched. The home directory says nothing, so for a session
// launched there the paths it used vote among the places where other sessions were launched.

// A project is a repository or a plain directory. Its path is portable.
type project struct {
	name, dir string
	linked    bool // it was reached from a linked work tree
}

// roots is the set of one agent's launch directories.
type roots map[string]bool

func (x *Index) claudeProject(s *session) project {
	if s == nil {
		return project{}
	}
	evidence := s.Cwds
	if !slices.ContainsFunc(s.Cwds, func(cwd pathCount) bool { return !within(cwd.Path, string(x.home)) }) {
		evidence = slices.Concat(s.Cwds, s.Paths)
	}
	return x.launchProject(s.Launch, evidence, x.claudeRoots)
}

func (x *Index) antigravityProject(s *session) project {
	if s == nil {
		return project{}
	}
	if s.Launch != "" {
		return x.launchProject(s.Launch, s.Paths, x.antigravityRoots)
	}
	evidence := slices.DeleteFunc(slices.Clone(s.Paths), func(c pathCount) bool {
		return strings.HasPrefix(c.Path, string(x.home)+"/.")
	})
	if elected := x.voteAmong(x.antigravityRoots, evidence); elected.name != "" {
		return elected
	}
	return vote(evidence, x.enclosing)
}

func (x *Index) launchProject(launch string, evidence tally, roots roots) project {
	var elected project
	if x.home.is(launch) {
		elected = x.voteAmong(roots, evidence)
	}
	return cmp.Or(elected, x.projectOf(launch))
}

// voteAmong has each path vote for the outermost root below home that holds it.
func (x *Index) voteAmong(roots roots, evidence tally) project {
	return vote(evidence, func(path string) project {
		var outermost string
		for dir := range ancestors(path) {
			if roots[dir] && x.home.holds(dir) {
				outermost = dir
			}
		}
		return x.projectOf(outermost)
	})
}

// vote returns the outright winner, if there is one. A path whose choice is empty abstains.
func vote(evidence tally, choice func(path string) project) (winner project) {
	votes, candidates := map[string]int{}, map[string]project{}
	for _, piece := range evidence {
		if candidate := choice(piece.Path); candidate.name != "" {
			votes[candidate.name] += piece.Count
			candidates[candidate.name] = candidate
		}
	}
	most := 0
	for name, n := range votes {
		if n > most {
			winner, most = candidates[name], n
		} else if n == most {
			winner = project{}
		}
	}
	return winner
}

// localDir is a project's directory as this system spells it. It is empty for another system's,
// and for home, which is no project.
func (x *Index) localDir(p project) string {
	if x.home.is(p.dir) || p.dir == "/" || !filepath.IsAbs(p.dir) {
		return ""
	}
	return filepath.FromSlash(p.dir)
}

// Projects lists, sorted, the repositories and other directories in which sessions were launched
// and which still exist.
func (x *Index) Projects() (dirs []string) {
	if x == nil {
		return nil
	}
	for _, t := range x.all {
		for _, s := range t.Sessions {
			dirs = append(dirs, x.localDir(x.projectOf(s.Launch)))
		}
	}
	slices.Sort(dirs)
	return slices.DeleteFunc(slices.Compact(dirs), func(dir string) bool { return !disk.IsFolder(dir) })
}

// projectOf is the repository that holds dir, so that its subdirectories and worktrees make one
// project, or else dir itself.
func (x *Index) projectOf(dir string) project {
	// Claude Code's worktrees are short-lived, but their path still tells whose they were.
	owner, _, _ := strings.Cut(dir, "/.claude/worktrees/")
	p := cmp.Or(x.enclosing(owner), project{name: owner[strings.LastIndexByte(owner, '/')+1:], dir: owner})
	p.linked = x.enclosing(dir).linked
	return p
}

// enclosing is the nearest repository at or above a path. One at home is for dotfiles, and
// does not count. The disk is asked once for each directory.
func (x *Index) enclosing(path string) project {
	for dir := range ancestors(path) {
		if x.home.is(dir) {
			break
		}
		found, known := x.repositories.Load(dir)
		if !known {
			found, _ = x.repositories.LoadOrStore(dir, repositoryAt(dir))
		}
		if found != (project{}) {
			return found.(project)
		}
	}
	return project{}
}

// repositoryAt is the repository of which dir is the top or a worktree.
func repositoryAt(dir string) project {
	if !filepath.IsAbs(dir) || !disk.Exists(filepath.Join(dir, ".git")) { // It may be another system's path.
		return project{}
	}
	name, checkout := git.Repository(filepath.Clean(dir))
	return project{name, portable(checkout), checkout != filepath.Clean(dir)}
}
