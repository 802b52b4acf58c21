package phased

import (
	"path/filepath"
	"slices"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/progresslog"
)

func mayClaim(path string) bool {
	name := filepath.Base(path)
	return name == PlanFile || name == FindingsFile || name == ProgressFile || isHandoff(path)
}

func isPlanFile(path string) bool { return filepath.Base(path) == PlanFile }

func isHandoff(path string) bool {
	return filepath.Base(filepath.Dir(path)) == handoffsFolder && plan.IsMarkdown(path)
}

func claim(p *plan.Plan, files plan.Files) bool {
	folder, name := FolderOf(p.Path), filepath.Base(p.Path)
	switch {
	case holdsTemplates(folder, files):
		return false
	case name == PlanFile:
		return claimPlan(p, files)
	case name == ProgressFile && progresslog.Prevails(p):
		return false
	case (name == FindingsFile || name == ProgressFile) && hasPlan(folder, files):
		p.CompanionOf = folder.File(PlanFile)
	case isHandoff(p.Path):
		if owner := activeByFiles(filepath.Dir(string(folder)), files); owner != "" {
			p.CompanionOf = owner.File(PlanFile)
		}
	}
	return p.CompanionOf != ""
}

// holdsTemplates reports whether a folder is part of an installed skill.
func holdsTemplates(folder Folder, files plan.Files) bool {
	return filepath.Base(string(folder)) == "templates" && files.Exists(filepath.Join(filepath.Dir(string(folder)), "SKILL.md"))
}

func claimPlan(p *plan.Plan, files plan.Files) bool {
	folder, phases := FolderOf(p.Path), readPhases(p.Doc)
	companions := []string{folder.File(FindingsFile), folder.File(ProgressFile)}
	companions = slices.DeleteFunc(companions, func(path string) bool { return !files.Exists(path) })
	onlyByName := folder.isRoot() && len(phases) == 0 && len(companions) == 0 && !readsLikeAPlan(p.Doc)
	if onlyByName && !files.Exists(folder.File(rootAttestationFile)) {
		return false
	}
	readTask(p, phases, files).fill(p)
	p.Companions = slices.Concat(companions, handoffs(folder, files))
	return true
}

func readsLikeAPlan(doc *plan.Document) bool {
	if _, ok := doc.Outline.Named(phasesNames...); ok {
		return true
	}
	return doc.Heading != nil && headingLabel(doc.Outline, *doc.Heading).Is(planTitles...)
}

// headingLabel is the part of a heading before any colon.
func headingLabel(o *outline.Outline, h outline.Heading) outline.Label {
	if label, ok := o.Label(h.Text); ok {
		return label
	}
	return outline.Label{Name: o.Name(h)}
}

// handoffs lists the root's handoffs if they belong to the plan in a folder.
func handoffs(folder Folder, files plan.Files) (paths []string) {
	dir := filepath.Join(folder.Root(), handoffsFolder)
	for _, name := range files.Names(dir) {
		if plan.IsMarkdown(name) && !plan.IsIndexFile(name) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	if len(paths) == 0 || activeByFiles(folder.Root(), files) != folder {
		return nil
	}
	return paths
}
