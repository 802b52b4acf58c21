package codeactions

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/edit"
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

// IsOver reports whether a plan is finished or dropped by its own files or its owner's word. What the
// repository suggests does not count.
func IsOver(n *lineage.Node) bool {
	own := n.Plan.Status().Status
	return own == status.Complete || own == status.Superseded || n.Intent() == status.Abandoned
}

// IsArchived reports whether a plan has already been put away.
func IsArchived(n *lineage.Node) bool {
	below, _ := strings.CutPrefix(filepath.Dir(unitOf(n)), n.Root)
	folders := strings.Split(strings.ToLower(filepath.ToSlash(below)), "/")
	return n.Root != "" && slices.ContainsFunc(folders, func(name string) bool {
		return slices.Contains(doneFolders, name) || slices.Contains(droppedFolders, name) || slices.Contains(archiveFolders, name)
	})
}

// CanArchive says why a plan is not one to put away, if it is not.
func CanArchive(n *lineage.Node) error {
	switch unmovable := analysis.CanMove(n.Plan); {
	case n.Root == "":
		return errors.New("it lies outside any project")
	case IsArchived(n):
		return errors.New("it is already archived")
	case unmovable != nil:
		return unmovable
	case !IsOver(n) && n.Status().Status == status.Complete:
		return fmt.Errorf("it only looks finished; confirm that with planls set %s --status complete", n.ID())
	case !IsOver(n):
		return fmt.Errorf("it is %s, and neither finished nor abandoned", n.Status().Status)
	case isFolder(n) && (unitOf(n) == n.Root || isPlansFolder(unitOf(n))):
		return errors.New("it has no name or folder of its own, and the next plan will take its place")
	}
	return nil
}

// isFolder reports whether a plan goes by its folder's name, which must then move with it.
func isFolder(n *lineage.Node) bool {
	stem, _ := analysis.Naming.SplitName(n.Path)
	return stem != n.Name
}

func unitOf(n *lineage.Node) string {
	if isFolder(n) {
		return filepath.Dir(n.Path)
	}
	return n.Path
}

func isPlansFolder(dir string) bool {
	return slices.ContainsFunc(analysis.Naming.Folders, func(folder string) bool { return strings.HasSuffix(filepath.ToSlash(dir), "/"+folder) })
}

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

// Archive is the change that puts plans away with all their files. References follow.
func Archive(ws Workspace, shelves Shelves, plans ...*lineage.Node) (Change, error) {
	d := NewDraft(ws)
	for _, n := range plans {
		if err := d.archive(shelves, n); err != nil {
			return nil, fmt.Errorf("cannot archive '%s': %w", n.ID(), err)
		}
	}
	change, err := d.Change()
	for _, file := range change {
		if f := d.byPath[file.Path]; file.MoveTo != "" && isFolder(f.node) {
			file.Vacates = unitOf(f.node)
		}
	}
	return change, err
}

func (d *Draft) archive(shelves Shelves, n *lineage.Node) error {
	to, err := ArchivePath(d.ws, shelves, n)
	if err != nil {
		return err
	}
	p, err := d.ws.Open(n)
	if err != nil {
		return err
	}
	folder, paths := filepath.Dir(n.Path), n.Files()
	if isFolder(n) {
		below, err := shelves.FilesBelow(folder)
		if err != nil {
			return err
		}
		// What lies beside another plan may be that one's.
		if !slices.ContainsFunc(below, func(path string) bool { other := n.Graph().At(path); return other != nil && other != n }) {
			paths = append(paths, slices.DeleteFunc(below, n.HasFile)...)
		}
	}
	for _, path := range paths {
		if rest, inside := strings.CutPrefix(path, folder+string(filepath.Separator)); inside {
			d.Add(p, edit.Move{From: path, To: filepath.Join(filepath.Dir(to), rest)})
		}
	}
	if leaver, ok := p.Parsed.Reading.(convention.Leaver); ok {
		d.Add(p, leaver.Leave(d.ws)...)
	}
	if d.err != nil {
		return d.err
	}
	if before, after := d.preview(n, false), d.preview(n, true); after == nil || before == nil || after.Status().Status != before.Status().Status {
		return fmt.Errorf("it would not read the same in %s", filepath.Dir(to))
	}
	return nil
}
