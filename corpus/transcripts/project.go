package transcripts

import (
	"cmp"
	"slices"
	"strings"
)

// A session's project is where it was launched. The home directory says nothing, so for a session
// launched there the paths it used vote among the places where other sessions were launched.

// roots is the set of one agent's launch directories.
type roots map[string]bool

func (x *Index) claudeProject(s *session) string {
	if s == nil {
		return ""
	}
	evidence := s.Cwds
	if !slices.ContainsFunc(s.Cwds, func(cwd pathCount) bool { return !within(cwd.Path, string(x.home)) }) {
		evidence = slices.Concat(s.Cwds, s.Paths)
	}
	return x.launchProject(s.Launch, evidence, x.claudeRoots)
}

func (x *Index) cursorProject(s *session) string {
	if s == nil {
		return ""
	}
	return x.repositories.project(s.Launch)
}

func (x *Index) antigravityProject(s *session) string {
	if s == nil {
		return ""
	}
	if s.Launch != "" {
		return x.launchProject(s.Launch, s.Paths, x.antigravityRoots)
	}
	evidence := slices.DeleteFunc(slices.Clone(s.Paths), func(c pathCount) bool {
		return strings.HasPrefix(c.Path, string(x.home)+"/.")
	})
	if project := x.voteAmong(x.antigravityRoots, evidence); project != "" {
		return project
	}
	return vote(evidence, x.repositories.enclosing)
}

func (x *Index) launchProject(launch string, evidence tally, roots roots) string {
	var elected string
	if x.home.is(launch) {
		elected = x.voteAmong(roots, evidence)
	}
	return cmp.Or(elected, x.repositories.project(launch))
}

// voteAmong has each path vote for the outermost root below home that holds it.
func (x *Index) voteAmong(roots roots, evidence tally) string {
	return vote(evidence, func(path string) string {
		var outermost string
		for dir := range ancestors(path) {
			if roots[dir] && x.home.holds(dir) {
				outermost = dir
			}
		}
		return x.repositories.project(outermost)
	})
}

// vote returns the outright winner, if there is one. A path whose choice is empty abstains.
func vote(evidence tally, choice func(path string) string) string {
	votes := map[string]int{}
	for _, piece := range evidence {
		if candidate := choice(piece.Path); candidate != "" {
			votes[candidate] += piece.Count
		}
	}
	winner, most := "", 0
	for candidate, n := range votes {
		if n > most {
			winner, most = candidate, n
		} else if n == most {
			winner = ""
		}
	}
	return winner
}
