package codeactions

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// The folders that plans of each kind are put away in, the likeliest first. Lying in "done" says that a
// plan is complete, so no other goes there.
var (
	archiveFolders    = []string{"archive", "archived", "archives", "_archive", "_archived"}
	completeFolders   = slices.Concat([]string{"completed", "done", "complete", "finished", "implemented"}, archiveFolders)
	abandonedFolders  = slices.Concat([]string{"abandoned"}, archiveFolders, []string{"cancelled", "canceled", "obsolete"})
	supersededFolders = slices.Concat([]string{"superseded"}, abandonedFolders)
	// The others stand beside these, as "completed" does beside "active".
	openFolders = []string{"active", "current", "open", "todo", "pending", "in-progress", "in_progress", "doing", "wip", "draft", "drafts"}
)

// ArchivePath is where a plan's leading file would be put away. It is the nearest fitting folder that
// the project has, or else a new one, and always one in which the plan is still found.
func ArchivePath(ws Workspace, n *lineage.Node) (string, error) {
	if err := CanArchive(n); err != nil {
		return "", err
	}
	for _, path := range n.Files() { // a link would turn into a copy of its target, which may be private
		if _, err := ws.FilesBelow(path); err != nil {
			return "", err
		}
	}
	holder, fitting, fresh := filepath.Dir(unitOf(n)), abandonedFolders, "archive"
	if n.Plan.Status().Status == status.Superseded {
		fitting = supersededFolders
	} else if n.Intent() != status.Abandoned {
		if fitting = completeFolders; filepath.Base(holder) == "active" {
			fresh = "completed"
		}
	}
	var existing, possible []string
	for _, dir := range foldersAround(ws, n.Root, holder) {
		names := ws.Names(dir)
		for _, wanted := range fitting {
			if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
				existing = append(existing, filepath.Join(dir, names[i]))
			}
		}
		possible = append(possible, filepath.Join(dir, fresh))
	}
	for _, folder := range append(existing, possible...) {
		if path := folder + strings.TrimPrefix(n.Path, holder); ws.WouldFind(path) {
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
		if analysis.Naming.HoldsPlans(dir) {
			return folders
		}
	}
	if docs := filepath.Join(root, "docs", "plans"); files.Exists(docs) {
		return append(folders, docs)
	}
	return append(folders, filepath.Join(root, "plans"))
}
