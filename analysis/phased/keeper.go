package phased

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"planls/analysis/convention"
	"planls/analysis/plan"
)

// Why no plan is active.
var (
	errNoPlan    = convention.Absent("no planning-with-files plan here; start one with planls new --kind " + Source)
	errAmbiguous = errors.New("more than one plan could be active; choose one with PLAN_ID")
	errDetached  = errors.New("this session is not among those in .planning/sessions")
)

const ambiguousNotice = "[planls] Ambiguous plan: more than one could be active, so none is shown. " +
	"The user can choose with PLAN_ID or PWF_PLAN_ROOT.\n"

// Root is the folder whose plans are in play: the one in PWF_PLAN_ROOT, else the directory itself
// if it has plans, else its project.
func Root(s convention.Session) (string, error) {
	root := s.Getenv("PWF_PLAN_ROOT")
	switch {
	case root == "" && hasPlans(s.Dir, s.Files(s.Dir)):
		return s.Dir, nil
	case root == "":
		return s.Project(s.Dir), nil
	case !filepath.IsAbs(root) || strings.HasPrefix(filepath.ToSlash(root), "//") || !s.Files(root).Exists(root):
		return "", fmt.Errorf("PWF_PLAN_ROOT '%s' is not the absolute path of a local folder", root)
	}
	return filepath.Clean(root), nil
}

// Choose finds the plan that a command works on. An id, if given, may be short and has no fallback.
func Choose(s convention.Session, id string) (Folder, error) {
	root, err := Root(s)
	if err != nil {
		return "", err
	}
	if id != "" {
		return lookup(root, id, s.Files(root))
	}
	return activeIn(root, s.Files(root), s.Getenv)
}

// Place is where the plan in a folder is read from, whether or not discovery would find it.
func (f Folder) Place(s convention.Session) plan.Place {
	return plan.Place{Path: f.File(PlanFile), Source: plan.Project, Root: s.Project(f.Root())}
}

// AtHand implements [convention.Keeper].
func (Convention) AtHand(s convention.Session) ([]string, error) {
	folder, err := Choose(s, "")
	if err == nil {
		return []string{folder.File(PlanFile)}, nil
	}
	if s.Getenv("PLAN_ID") == "" {
		err = nil
	}
	return nil, err
}

// Active implements [convention.Keeper].
func (Convention) Active(s convention.Session) (convention.Active, error) {
	folder, err := folderShown(s)
	if errors.Is(err, errAmbiguous) {
		return convention.Active{EachTurn: true, Notice: ambiguousNotice}, err
	} else if err != nil {
		return convention.Active{}, err
	}
	return convention.Active{
		Place: folder.Place(s), Dir: folder.Root(), EachTurn: true,
		Journal: []string{folder.File(PlanFile), folder.File(ProgressFile)}, Notes: []string{folder.File(FindingsFile)},
	}, nil
}

func folderShown(s convention.Session) (Folder, error) {
	folder, err := Choose(s, "")
	// Outside a repository, nothing else leads back from a folder that the agent has gone into.
	if project := s.Getenv("CLAUDE_PROJECT_DIR"); errors.Is(err, errNoPlan) && project != "" && project != s.Dir {
		if below, failure := filepath.Rel(project, s.Project(s.Dir)); failure == nil && filepath.IsLocal(below) {
			s.Dir = project
			folder, err = Choose(s, "")
		}
	}
	if err != nil {
		return "", err
	}
	switch files := s.Files(folder.Root()); {
	case s.ID != "" && !attached(s.RealPath(folder.Root()), s.ID, files):
		return "", errDetached
	case hasNestedPlans(folder.Root(), files, s.Getenv):
		return "", errAmbiguous
	}
	return folder, nil
}
