package phased

import (
	"path/filepath"
	"strings"

	"planls/analysis/convention"
)

const (
	planningFolder = ".planning"
	archiveFolder  = planningFolder + "/archive" // ours; the scripts do not look there
	kiroFolder     = ".kiro/plan"
	handoffsFolder = "handoffs"
)

// A Folder holds one plan. It is a project's root, or .planning/<id> for a named plan.
type Folder string

// FolderOf is the folder of a plan, or of a file beside it.
func FolderOf(path string) Folder { return Folder(filepath.Dir(path)) }

func namedFolder(root, id string) Folder { return Folder(filepath.Join(root, planningFolder, id)) }

// File is the path of a file in the folder.
func (f Folder) File(name string) string { return filepath.Join(string(f), name) }

// ID is a named plan's id, and empty for any other plan.
func (f Folder) ID() string {
	if filepath.Base(filepath.Dir(string(f))) != planningFolder {
		return ""
	}
	return filepath.Base(string(f))
}

// Root is the folder that the convention's scripts run in.
func (f Folder) Root() string {
	if f.ID() != "" || strings.HasSuffix(filepath.ToSlash(string(f)), "/"+kiroFolder) {
		return filepath.Dir(filepath.Dir(string(f)))
	}
	if root, archived := strings.CutSuffix(filepath.Dir(string(f)), filepath.FromSlash("/"+archiveFolder)); archived {
		return root
	}
	return string(f)
}

// CanBeChosen reports whether the plan has an id that .active_plan or PLAN_ID can hold.
func (f Folder) CanBeChosen() bool { return validID(f.ID()) }

func (f Folder) isRoot() bool { return f.Root() == string(f) }

func validID(id string) bool {
	return id != "" && id[0] != '.' && id[0] != '-' && convention.SafeName(id) == strings.ReplaceAll(id, ".", "")
}

// withoutSpace reads a one-word file as the scripts do.
func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }
