package codeactions

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// The folders that plans are put away in, the likeliest first. Lying in a done folder says that a plan
// is complete, so no other goes there.
var (
	doneFolders    = []string{"completed", "done", "complete", "finished", "implemented"}
	droppedFolders = []string{"abandoned", "superseded", "cancelled", "canceled", "obsolete"}
	archiveFolders = []string{"archive", "archived", "archives", "_archive", "_archived"}
	// The others stand beside these, as "completed" does beside "active".
	openFolders = []string{"active", "current", "open", "todo", "pending", "in-progress", "in_progress", "doing", "wip", "draft", "drafts"}
)

// Shelves tell archiving what only the outside world knows.
type Shelves interface {
	// WouldFind reports whether a plan's leading file would be found at a path.
	WouldFind(path string) bool
	// FilesBelow lists the files in a folder, at any depth.
	FilesBelow(folder string) ([]string, error)
}

// ArchivePath is where a plan's leading file would be put away. It is the nearest fitting folder that
// the project has, or else a new one, and always one in which the plan is still found.
func ArchivePath(files plan.Files, shelves Shelves, n *lineage.Node) (string, error) {
	if err := CanArchive(n); err != nil {
		return "", err
	}
	holder, fitting, fresh := filepath.Dir(unitOf(n)), slices.Concat(droppedFolders[:1], archiveFolders, droppedFolders[2:]), archiveFolders[0]
	switch own := n.Plan.Status().Status; {
	case own == status.Superseded:
		fitting = slices.Concat(droppedFolders[1:2], fitting)
	case n.Intent() != status.Abandoned:
		if fitting = slices.Concat(doneFolders, archiveFolders); filepath.Base(holder) == openFolders[0] {
			fresh = doneFolders[0]
		}
	}
	var existing, possible []string
	for _, dir := range foldersAround(files, n.Root, holder) {
		names := files.Names(dir)
		for _, wanted := range fitting {
			if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
				existing = append(existing, filepath.Join(dir, names[i]))
			}
		}
		possible = append(possible, filepath.Join(dir, fresh))
	}
	for _, folder := range append(existing, possible...) {
		if path := folder + strings.TrimPrefix(n.Path, holder); shelves.WouldFind(path) {
			return path, nil
		}
	}
	return "", errors.New("no archive folder near it would be searched for plans; name one under folders in .planls.toml")
}

// foldersAround lists where to look for an archive: upwards from a folder, then in the project's plans folder.
func foldersAround(files plan.Files, root, holder string) (folders []string) {
	for dir := holder; len(dir) > len(root); dir = filepath.Dir(dir) {
		if !slices.Contains(openFolders, strings.ToLower(filepath.Base(dir))) {
			folders = append(folders, dir)
		}
		if isPlansFolder(dir) {
			return folders
		}
	}
	if docs := filepath.Join(root, "docs", "plans"); files.Exists(docs) {
		return append(folders, docs)
	}
	return append(folders, filepath.Join(root, "plans"))
}
