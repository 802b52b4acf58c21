package discovery

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/corpus/disk"
)

// impliedRules lists the rules that some Markdown files of one folder bring in by their paths. Each rule
// also takes the files that will join them, tracked or not. The files that the known rules already
// take bring in nothing.
func impliedRules(in plan.Place, dir string, names []string, known []Folder) []Folder {
	rest, _ := disk.Below(in.Root, dir)
	steps := strings.FieldsFunc(rest, func(r rune) bool { return r == filepath.Separator })
	if found := plansFolderAround(in, steps); found != nil {
		if f, ok := firstHolding(known, filepath.Join(dir, "any.md")); ok && !f.Candidate {
			return found[1:]
		}
		return found
	}
	var found []Folder
	if slices.ContainsFunc(names, func(name string) bool { return isNamedPlan(filepath.Base(dir), name) }) {
		found = besideNamedPlan(in, dir)
	}
	globs := slices.DeleteFunc(slices.Clone(conventionGlobs()), func(g conventionGlob) bool { return !endsIn(steps, g.folders) })
	for _, name := range names {
		i := slices.IndexFunc(globs, func(g conventionGlob) bool { return matches(g.name, name) })
		if i < 0 {
			continue
		}
		if _, taken := firstHolding(known, filepath.Join(dir, name)); !taken {
			base := filepath.Join(in.Root, filepath.Join(steps[:len(steps)-len(globs[i].folders)]...))
			for _, f := range conventionFolders(globs[i].Convention, base, in) {
				f.Rare = true
				found = append(found, f)
			}
		}
	}
	return found
}

// plansFolderAround finds the outermost plans folder on the way to a folder. Its rule comes
// first, and then those for the designs beside it.
func plansFolderAround(in plan.Place, steps []string) []Folder {
	for end := max(1, len(steps)-naming.SubfolderDepth); end <= len(steps); end++ {
		t, ok := toolAt(steps[:end])
		if !ok {
			continue
		}
		parent := filepath.Join(in.Root, filepath.Join(steps[:end-1]...))
		found := []Folder{t.folder(parent, steps[end-1], in)}
		if found[0].Rare = false; t.name == "" {
			found[0].Why = "a tracked plans folder"
		}
		for _, designs := range [...]string{"specs", "designs"} {
			found = append(found, Folder{Dir: parent, Pattern: designs + "/" + anyMarkdown, Why: "designs beside plans", Place: in, takes: isDesign, shown: "*-design.md", Rare: true})
		}
		return found
	}
	return nil
}

// toolAt finds whose plans folder a path ends in. One that is only named so is no tool's.
func toolAt(steps []string) (tool, bool) {
	last := steps[len(steps)-1]
	for _, t := range tools {
		for _, glob := range t.project {
			if strings.HasSuffix(glob, last) && t.name != "" && endsIn(steps, strings.Split(glob, "/")) {
				return t, true
			}
		}
	}
	return tool{}, naming.IsPlansFolder(last)
}

func endsIn(steps, globs []string) bool {
	return len(steps) >= len(globs) && slices.EqualFunc(globs, steps[len(steps)-len(globs):], matches)
}

// namedPlans is the rule for the files of a folder whose names make them plans.
func namedPlans(in plan.Place, dir string) Folder {
	return Folder{Dir: dir, Pattern: anyMarkdown, Why: "named like a plan", Place: in, Rare: true, shown: "{PLAN,*.plan}.md", takes: func(path string) bool {
		return isNamedPlan(filepath.Base(dir), filepath.Base(path))
	}}
}

// besideNamedPlan adds the designs in such a folder, and whatever else turns out to belong there.
func besideNamedPlan(in plan.Place, dir string) []Folder {
	named := namedPlans(in, dir)
	takesPlan := named.takes
	named.Why, named.takes = "named like a plan, or its design", func(path string) bool { return takesPlan(path) || isDesign(path) }
	others := candidates(dir, anyMarkdown, in, "beside a plan")
	others.Rare = true
	return []Folder{named, others}
}

// A conventionGlob is one of a convention's places in a project.
type conventionGlob struct {
	convention.Convention
	folders []string
	name    string
}

// conventionGlobs has the longest first: in app/.planning/x/task_plan.md the package is app.
var conventionGlobs = sync.OnceValue(func() (globs []conventionGlob) {
	for _, c := range analysis.Conventions {
		for _, glob := range c.Layout().InProject {
			steps := strings.Split(glob, "/")
			globs = append(globs, conventionGlob{c, steps[:len(steps)-1], steps[len(steps)-1]})
		}
	}
	slices.SortStableFunc(globs, func(a, b conventionGlob) int { return len(b.folders) - len(a.folders) })
	return globs
})

func conventionFolders(c convention.Convention, dir string, in plan.Place) (folders []Folder) {
	for _, pattern := range c.Layout().InProject {
		folders = append(folders, candidates(dir, pattern, in, "used by "+string(c.Source())))
	}
	return folders
}
