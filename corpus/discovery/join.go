package discovery

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/corpus/disk"
)

// Plans outside the usual folders join the scope by being opened or named.

func (s *Scope) plansFolder(dir, root string) Folder {
	t, _ := toolAt(strings.Split(dir, string(filepath.Separator)))
	f := t.folder(filepath.Dir(dir), filepath.Base(dir), s.PlaceIn(root))
	f.Why, f.Rare = "a folder named plans", false
	return f
}

// joiningRule is the rule by which a folder outside the usual places would join the scope.
func (s *Scope) joiningRule(dir string) Folder {
	if agent := s.agentFolder(dir); agent.Agent {
		// An agent that keeps a folder for each session keeps more than plans in it.
		agent.Candidate = strings.Contains(agent.Pattern, "/")
		return Folder{Dir: dir, Pattern: anyMarkdown, Why: "holds an opened plan", Place: agent.Place}
	}
	root := s.RootFor(dir)
	for _, plans := range []string{dir, filepath.Dir(dir)} {
		if filepath.Base(plans) == "plans" && disk.Within(root, plans) {
			return s.plansFolder(plans, root)
		}
	}
	return candidates(dir, anyMarkdown, s.PlaceIn(root), "holds an opened plan")
}

// withRoot makes sure of a project, which a workspace folder may already have brought in.
func (s *Scope) withRoot(root string) *Scope {
	if slices.Contains(s.Roots(), root) {
		return s
	}
	return s.withProject(project{root, root, root})
}

func (s *Scope) with(f Folder) *Scope {
	if slices.ContainsFunc(s.joined, func(other Folder) bool { return other.Dir == f.Dir && other.Pattern == f.Pattern }) {
		return s
	}
	return s.derive(s.projects, append(slices.Clip(s.joined), f))
}

// Adopt finds out whether a file outside the known folders is a plan. If so, its folder and its
// project join. Where the path alone cannot tell, isPlan is asked to read the file.
func (s *Scope) Adopt(path string, isPlan func(plan.Place) bool) (_ *Scope, adopted bool) {
	if !naming.IsMarkdown(path) || naming.IsIndexFile(path) {
		return s, false
	}
	f, next := s.joiningRule(filepath.Dir(path)), s
	if f.Root != "" {
		next = s.withRoot(f.Root)
	}
	if next.guard.Check(path) != nil || next.excluded(f.place(path), next.fixed()) {
		return s, false
	}
	if place, taken := next.Place(path); !taken || place.Candidate {
		rest, _ := disk.Below(f.Root, path)
		if f.Root != "" && isForeign(rest) || !f.Holds(path) || f.Candidate && !isPlan(f.place(path)) {
			return s, false
		}
	}
	return next.with(f), true
}

// Include adds what a user names on the command line: a folder with its plans, or a file, which
// is a plan whatever its name.
func (s *Scope) Include(path string) *Scope {
	dir := path
	if !disk.IsFolder(path) {
		dir = filepath.Dir(path)
	}
	f := s.joiningRule(dir)
	if f.Root != "" {
		s = s.withRoot(f.Root)
		if dir == path && f.Candidate {
			s = s.withProject(project{f.Root, dir, f.Root})
		}
	}
	f.Why = "named on the command line"
	switch {
	case dir != path:
		return s.with(f).WithFile(f.place(path), f.Why)
	case f.Agent:
		return s // an agent folder keeps its own rule
	}
	return s.with(f)
}

// WithFile makes one file a plan, whatever it holds.
func (s *Scope) WithFile(place plan.Place, why string) *Scope {
	dir, pattern := filepath.Dir(place.Path), escapeGlob(filepath.Base(place.Path))
	place.Path, place.Candidate = "", false
	return s.with(Folder{Dir: dir, Pattern: pattern, Why: why, Place: place})
}

// JoinedInPart reports whether a folder is in scope because of one plan in it, so that its other
// Markdown files are only candidates.
func (s *Scope) JoinedInPart(dir string) bool {
	return slices.ContainsFunc(s.all().folders, func(f Folder) bool { return f.Candidate && f.Dir == dir && f.Pattern == anyMarkdown })
}
