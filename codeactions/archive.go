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
	"planls/analysis/status"
)

// IsArchived reports whether a plan has already been put away.
func IsArchived(n *lineage.Node) bool {
	for dir := filepath.Dir(n.Path); n.Root != "" && len(dir) > len(n.Root) && !analysis.Naming.HoldsPlans(dir); dir = filepath.Dir(dir) {
		name := strings.ToLower(filepath.Base(dir))
		if slices.Contains(completeFolders, name) || slices.Contains(supersededFolders, name) {
			return true
		}
	}
	return false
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
	case !n.IsOver() && n.Status().Status == status.Complete:
		return fmt.Errorf("it only looks finished; confirm that with planls set %s --status complete", n.ID())
	case !n.IsOver():
		return fmt.Errorf("it is %s, and neither finished nor abandoned", n.Status().Status)
	case isFolder(n) && (unitOf(n) == n.Root || analysis.Naming.HoldsPlans(unitOf(n))):
		return errors.New("it has no name or folder of its own, and the next plan will take its place")
	}
	return nil
}

// isFolder reports whether a plan goes by its folder's name, which must then move with it.
func isFolder(n *lineage.Node) bool {
	stem, _ := analysis.Naming.SplitName(n.Path)
	return stem != n.Name
}

// ownsFolder reports whether all that lies beside a plan is its own. That holds in "plans/search", but
// a PLAN.md or task_plan.md may as well lie among a package's code, or in "docs".
func ownsFolder(n *lineage.Node) bool {
	for dir := filepath.Dir(unitOf(n)); isFolder(n) && len(dir) > len(n.Root); dir = filepath.Dir(dir) {
		if analysis.Naming.HoldsPlans(dir) {
			return true
		}
	}
	return false
}

// unitOf is the file or folder that moves when a plan does.
func unitOf(n *lineage.Node) string {
	if isFolder(n) {
		return filepath.Dir(n.Path)
	}
	return n.Path
}

// Archive is the change that puts plans away with all their files. References follow.
func Archive(ws Workspace, plans ...*lineage.Node) (Change, error) {
	d := NewDraft(ws)
	for _, n := range plans {
		if err := d.archive(n); err != nil {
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

func (d *Draft) archive(n *lineage.Node) error {
	to, err := ArchivePath(d.ws, n)
	if err != nil {
		return err
	}
	p, err := d.ws.Open(n)
	if err != nil {
		return err
	}
	folder, paths := filepath.Dir(n.Path), n.Files()
	if ownsFolder(n) {
		below, err := d.ws.FilesBelow(folder)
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
