package phased

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/near"
	"planls/analysis/plan"
)

// activeIn finds the plan that the convention's scripts would work on in a root: the one in
// PLAN_ID, else the one in .planning/.active_plan, else the newest named plan, else the root's.
func activeIn(root string, files plan.Files, getenv func(string) string) (Folder, error) {
	if id := getenv("PLAN_ID"); id != "" {
		return named(root, id, files)
	}
	// Sessions attach to plans one by one, so the shared pointer cannot speak for them.
	if files.Exists(filepath.Join(root, planningFolder, sessionsFolder)) {
		if count := len(namedIDs(root, files)); count > 1 || count == 1 && hasPlan(Folder(root), files) {
			return "", errAmbiguous
		}
	}
	if id := pointedAt(root, files); validID(id) && files.Exists(string(namedFolder(root, id))) {
		return named(root, id, files)
	}
	return fallback(root, files)
}

// named finds a plan by its id. The error names the nearest id.
func named(root, id string, files plan.Files) (Folder, error) {
	if isNamed(root, id, files) {
		return namedFolder(root, id), nil
	}
	return "", fmt.Errorf("no plan '%s' in %s%s", id, filepath.Join(root, planningFolder), near.DidYouMean(id, namedIDs(root, files)))
}

// lookup is [named] for what a user types, which may also be the end of an id, or the id of the
// root's plan.
func lookup(root, written string, files plan.Files) (Folder, error) {
	folder, err := named(root, written, files)
	if err == nil {
		return folder, nil
	}
	var found []Folder
	var ids []string
	for _, id := range namedIDs(root, files) {
		if strings.HasSuffix(id, "-"+written) {
			found, ids = append(found, namedFolder(root, id)), append(ids, id)
		}
	}
	if id := filepath.Base(root); strings.HasSuffix("-"+id, "-"+written) && hasPlan(Folder(root), files) {
		if id == written {
			return Folder(root), nil
		}
		found, ids = append(found, Folder(root)), append(ids, id)
	}
	switch len(found) {
	case 0:
		return "", err
	case 1:
		return found[0], nil
	}
	return "", fmt.Errorf("ambiguous plan id: '%s'; matches: '%s'", written, strings.Join(ids, "', '"))
}

// namedIDs lists the named plans, sorted.
func namedIDs(root string, files plan.Files) []string {
	return slices.DeleteFunc(files.Names(filepath.Join(root, planningFolder)), func(id string) bool { return !isNamed(root, id, files) })
}

func isNamed(root, id string, files plan.Files) bool {
	return validID(id) && hasPlan(namedFolder(root, id), files)
}

// hasPlans reports whether a folder is the root of any plan.
func hasPlans(root string, files plan.Files) bool {
	return files.Exists(filepath.Join(root, planningFolder)) || hasPlan(Folder(root), files) || files.Exists(filepath.Join(root, kiroFolder))
}

// hasNestedPlans reports whether a folder directly in the root has named plans of its own while
// no variable says which project is meant. No plan should then be shown to an agent.
func hasNestedPlans(root string, files plan.Files, getenv func(string) string) bool {
	return getenv("PLAN_ID") == "" && getenv("PWF_PLAN_ROOT") == "" && slices.ContainsFunc(files.Names(root), func(name string) bool {
		return name[0] != '.' && len(namedIDs(filepath.Join(root, name), files)) > 0
	})
}

// activeByFiles is the plan that the files alone make active, if there is any plan.
func activeByFiles(root string, files plan.Files) Folder {
	if id := pointedAt(root, files); isNamed(root, id, files) {
		return namedFolder(root, id)
	}
	folder, _ := fallback(root, files)
	return folder
}

// fallback is the plan that is used when nothing names one.
func fallback(root string, files plan.Files) (Folder, error) {
	var newest Folder
	var changed int64
	for _, id := range namedIDs(root, files) {
		folder := namedFolder(root, id)
		if at := files.ModTime(string(folder)).Unix(); newest == "" || at > changed {
			newest, changed = folder, at
		}
	}
	for _, folder := range []Folder{newest, Folder(root), Folder(filepath.Join(root, kiroFolder))} {
		if folder != "" && hasPlan(folder, files) {
			return folder, nil
		}
	}
	return "", errNoPlan
}

func hasPlan(folder Folder, files plan.Files) bool { return files.Exists(folder.File(PlanFile)) }

func pointerFile(root string) string { return filepath.Join(root, planningFolder, ".active_plan") }

func pointedAt(root string, files plan.Files) string {
	text, _ := files.Text(pointerFile(root))
	return withoutSpace(text)
}

// StalePointer is the id in .planning/.active_plan if that names no plan, and otherwise empty.
func StalePointer(root string, files plan.Files) string {
	if id := pointedAt(root, files); !isNamed(root, id, files) {
		return id
	}
	return ""
}

// ClearPointer is the fix that leaves the choice of a root's active plan to the usual rule.
func ClearPointer(root string) edit.Fix {
	return edit.Offer("Remove .active_plan", edit.Remove{Path: pointerFile(root)})
}

// Use is the fix that makes a named plan the active one.
func Use(folder Folder) edit.Fix {
	return edit.Offer("Make this the active plan", edit.Write{Path: pointerFile(folder.Root()), Text: folder.ID() + "\n"})
}
