package phased

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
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

// AtHand implements [convention.Chooser].
func (tool) AtHand(s convention.Session) ([]string, error) {
	folder, err := Choose(s, "")
	if err == nil {
		return []string{folder.File(PlanFile)}, nil
	}
	if s.Getenv("PLAN_ID") == "" {
		err = nil
	}
	return nil, err
}

// Active implements [convention.Chooser].
func (tool) Active(s convention.Session) (convention.Active, error) {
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

const sessionsFolder = "sessions"

// attached reports whether an agent session is to be shown a root's plans. Every session is,
// unless the root keeps a folder of those that are.
func attached(root, session string, files plan.Files) bool {
	folder := filepath.Join(root, planningFolder, sessionsFolder)
	return !files.Exists(folder) || slices.ContainsFunc(files.Names(folder), func(name string) bool {
		key, isMark := strings.CutSuffix(name, ".attached")
		return isMark && slices.Contains(sessionKeys(root, session), key)
	})
}

// sessionKeys are the names that a session may attach under: its id, the id's SHA-256, and the
// SHA-256 that the scripts make of a fixed word, the root's real path and the id, each after its length.
func sessionKeys(root, session string) []string {
	if filepath.VolumeName(root) != "" {
		root = strings.ToLower(filepath.ToSlash(root))
	}
	var parts []byte
	for _, part := range [...]string{"portable", root, session} {
		parts = append(binary.BigEndian.AppendUint64(parts, uint64(len(part))), part...)
	}
	return []string{session, fmt.Sprintf("%x", sha256.Sum256([]byte(session))), fmt.Sprintf("%x", sha256.Sum256(parts))}
}

// ScriptsCaveat says so if the convention's own scripts would not see the active plan, and is
// otherwise empty. Among several named plans they go by PLAN_ID alone, whatever .active_plan says.
func ScriptsCaveat(active Folder, files plan.Files, getenv func(string) string) string {
	if getenv("PLAN_ID") != "" || len(namedIDs(active.Root(), files)) < 2 {
		return ""
	}
	return "among several named plans, the scripts of planning-with-files 3.17.1 and later pick none; they need PLAN_ID=" + active.ID()
}
