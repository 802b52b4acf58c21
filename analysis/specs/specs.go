// Package specs is the convention of the tools that give each piece of work a folder, with one
// checklist and the documents that lead up to it. Each tool is a row: a [Tool] with a few functions.
package specs

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/calendar"
	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/convention"
	"planls/analysis/naming"
	"planls/analysis/plan"
)

// A Tool is one row of the convention. Its paths have slashes.
type Tool struct {
	source plan.Source

	home, archive string   // the folders that hold its plans' folders; the archive may be ""
	dated         bool     // the archive puts a date before each name
	subfolders    []string // globs for those of a plan's folder that hold parts
	// leads lists the checklist, and then the files that lead the plan until there is one.
	leads []string
	// owns tells the tool's folders from others in a home of the same name. It may be nil.
	owns func(folder string, files plan.Files) bool

	// elsewhere tests the path of a folder outside the home, which owns must still confirm. It may be nil.
	elsewhere func(folder string) bool
	lastLead  string // the name of the files in subfolders that lead a plan with none of the leads

	introduction string   // the file that says what the plan follows from
	titled       []string // the files whose heading may be the title, best first
	prefixes     []string // one of which such a heading must start with, and loses

	steps   func(*plan.Document)    // chooses a checklist's steps and sections
	tracked func(r *reading) string // a glob for the checklists, if they are not the usual one; may be nil

	defining []string // the files that checks need, besides the checklist
	labels   func(doc *plan.Document, isChecklist bool) cite.Labels
	outside  func(r *reading, files plan.Files) cite.Labels // labels that need files outside the plan; may be nil
	check    func(*reading, *check.Report)                  // may be nil
	checks   []*check.Check

	layout convention.Layout // what does not follow from the other fields
}

// Source implements [convention.Convention].
func (t *Tool) Source() plan.Source { return t.source }

// Checks implements [convention.Convention].
func (t *Tool) Checks() []*check.Check { return t.checks }

// Layout implements [convention.Convention].
func (t *Tool) Layout() convention.Layout {
	layout := t.layout
	for _, home := range [...]string{t.home, t.archive} {
		if home == "" {
			continue
		}
		layout.Owned, layout.InProject = append(layout.Owned, home+"/*/"+t.leads[0]), append(layout.InProject, home+"/*/*.md")
		if t.owns == nil {
			layout.Folders = append(layout.Folders, home)
		}
		for _, subfolder := range t.subfolders {
			layout.InProject = append(layout.InProject, home+"/*/"+subfolder+"/*.md")
		}
		if last := t.leads[len(t.leads)-1]; !naming.IsMarkdown(last) && home == t.home {
			layout.InProject = append(layout.InProject, home+"/*/"+last)
		}
	}
	return layout
}

// folderOf is the plan's folder that a file would belong to, going by its path, or "".
func (t *Tool) folderOf(path string) (folder string, archived bool) {
	if folder, archived = t.folderAtHome(path); folder != "" || t.elsewhere == nil {
		return folder, archived
	}
	if folder = filepath.Dir(path); t.holdsParts(filepath.Base(folder)) {
		folder = filepath.Dir(folder)
	}
	if !t.elsewhere(folder) {
		return "", false
	}
	return folder, false
}

func (t *Tool) folderAtHome(path string) (folder string, archived bool) {
	slashed := filepath.ToSlash(path)
	if top, _, _ := strings.Cut(t.home, "/"); !strings.Contains(slashed, top) {
		return "", false
	}
	for _, home := range [...]string{t.archive, t.home} {
		i := strings.LastIndex(slashed, "/"+home+"/")
		if home == "" || i < 0 {
			continue
		}
		start := i + len(home) + 2
		name, rest, inFolder := strings.Cut(slashed[start:], "/")
		if end := strings.LastIndexByte(rest, '/'); inFolder && (end < 0 || t.holdsParts(rest[:end])) {
			return path[:start+len(name)], home == t.archive
		}
		break
	}
	return "", false
}

func (t *Tool) holdsParts(subfolder string) bool {
	return slices.ContainsFunc(t.subfolders, func(glob string) bool {
		matched, _ := filepath.Match(filepath.FromSlash(glob), filepath.FromSlash(subfolder))
		return matched
	})
}

// MayClaim implements [convention.Convention].
func (t *Tool) MayClaim(path string) bool {
	name := filepath.Base(path)
	if !slices.Contains(t.leads, name) && name != t.lastLead {
		return false
	}
	folder, _ := t.folderOf(path)
	return folder != "" && (len(folder)+1+len(name) == len(path) || name == t.lastLead)
}

// Name implements [convention.Namer]. A plan keeps its name when its tool archives it.
func (t *Tool) Name(place plan.Place) string {
	if !t.MayClaim(place.Path) {
		return ""
	}
	folder, archived := t.folderOf(place.Path)
	name := filepath.Base(folder)
	if day := len("2006-01-02"); archived && t.dated && len(name) > day+1 && calendar.IsDayShaped(name[:day]) {
		return name[day+1:]
	}
	return name
}

// Lead implements [convention.Grouper].
func (t *Tool) Lead(path string, beside plan.Files) (lead string, sure bool) {
	folder, _ := t.folderOf(path)
	if folder == "" {
		return "", false
	}
	for _, name := range t.leads {
		if lead = filepath.Join(folder, name); lead == path {
			return "", false
		} else if beside.Exists(lead) && (t.owns == nil || t.owns(folder, beside)) {
			return lead, true
		}
	}
	if t.lastLead != "" {
		paths := t.markdownIn(folder, "", beside)
		if i := slices.IndexFunc(paths, t.MayClaim); i >= 0 && paths[i] != path {
			return paths[i], true
		}
	}
	return "", false
}

// markdownIn lists the Markdown files in a plan's folder, or in a subfolder of it.
func (t *Tool) markdownIn(folder, subfolder string, files plan.Files) (paths []string) {
	dir := filepath.Join(folder, subfolder)
	for _, name := range files.Names(dir) {
		below := strings.TrimPrefix(subfolder+"/"+name, "/")
		leadsOn := func(glob string) bool { return strings.HasPrefix(glob, below+"/") }
		switch {
		case name[0] == '.' || naming.IsIndexFile(name):
		case naming.IsMarkdown(name):
			paths = append(paths, filepath.Join(dir, name))
		case t.holdsParts(below) || slices.ContainsFunc(t.subfolders, leadsOn):
			paths = append(paths, t.markdownIn(folder, below, files)...)
		}
	}
	return paths
}
