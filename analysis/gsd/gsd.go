// Package gsd is GSD's convention. A plan is the folder of a phase or a quick job. Its steps are the
// PLAN files in it, and one is done when it has a SUMMARY.
package gsd

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/convention"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var (
	inPhase  = source.Pattern(`^(.*/\.planning/(?:phases|quick|milestones/[^/]+-phases)/[^/]+)/(?:plans/)?[^/]+\.md$`)
	planName = source.Pattern(`(?:^|-)PLAN\.md$|^PLAN-\d.*\.md$`)
)

// Convention reads these plans.
var Convention = tool{convention.NewTraits("gsd", convention.Layout{
	InProject: []string{
		".planning/phases/*/*.md", ".planning/phases/*/plans/*.md", ".planning/quick/*/*.md",
		".planning/milestones/*-phases/*/*.md", ".planning/milestones/*-phases/*/plans/*.md",
	},
	Owned:     []string{".planning/**/*-PLAN.md"},
	Unmovable: "GSD finds a phase by its number and pairs its files by name; its complete-milestone command archives phases",
})}

type tool struct{ convention.Traits }

// folderOf is the folder of the phase that a file would belong to, or "".
func folderOf(path string) string {
	if !strings.Contains(path, ".planning") {
		return ""
	}
	if m := inPhase().FindStringSubmatch(filepath.ToSlash(path)); m != nil && !naming.IsIndexFile(path) {
		return path[:len(m[1])]
	}
	return ""
}

// MayClaim implements [convention.Convention].
func (tool) MayClaim(path string) bool { return folderOf(path) != "" }

// Name implements [convention.Namer].
func (tool) Name(place plan.Place) string {
	_, name := filepath.Split(folderOf(place.Path))
	return name
}

// Lead implements [convention.Grouper].
func (tool) Lead(path string, beside plan.Files) (lead string, sure bool) {
	if paths := filesOf(folderOf(path), beside); len(paths) > 0 && paths[0] != path {
		return paths[0], true
	}
	return "", false
}

// filesOf lists a phase's Markdown, the PLAN files first. It is empty for another tool's folder,
// as planning-with-files also uses .planning.
func filesOf(folder string, files plan.Files) (paths []string) {
	if folder == "" {
		return nil
	}
	var others []string
	for _, dir := range [...]string{folder, filepath.Join(folder, "plans")} {
		for _, name := range files.Names(dir) {
			if path := filepath.Join(dir, name); isPlan(path) {
				paths = append(paths, path)
			} else if folderOf(path) != "" && name[0] != '.' {
				others = append(others, path)
			}
		}
	}
	marks := func(name string) bool { return files.Exists(filepath.Join(planningOf(folder), name)) }
	if len(paths) == 0 && !slices.ContainsFunc([]string{"ROADMAP.md", "STATE.md", "PROJECT.md"}, marks) {
		return nil
	}
	return append(paths, others...)
}

func isPlan(path string) bool {
	name := filepath.Base(path)
	return planName().MatchString(name) && !strings.Contains(name, ".pre-bounce") && !strings.HasSuffix(name, "-OUTLINE.md")
}

func planningOf(folder string) string {
	return folder[:strings.LastIndex(folder, ".planning")+len(".planning")]
}
