package specs

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/calendar"
	"planls/analysis/convention"
	"planls/analysis/naming"
	"planls/analysis/plan"
)

// Layout implements [convention.Convention].
func (t *Tool) Layout() convention.Layout {
	layout := t.Traits.Layout()
	for i, home := range t.homes {
		layout.Owned, layout.InProject = append(layout.Owned, home+"/*/"+t.leads[0]), append(layout.InProject, home+"/*/*.md")
		if t.owns == nil {
			layout.Folders = append(layout.Folders, home)
		}
		for _, subfolder := range t.subfolders {
			layout.InProject = append(layout.InProject, home+"/*/"+subfolder+"/*.md")
		}
		if last := t.leads[len(t.leads)-1]; !naming.IsMarkdown(last) && i == 0 {
			layout.InProject = append(layout.InProject, home+"/*/"+last)
		}
	}
	return layout
}

// folderOf is the plan's folder that a file would belong to, going by its path, or "".
func (t *Tool) folderOf(path string) (folder string, archived bool) {
	for i, home := range slices.Backward(t.homes) {
		if at := strings.LastIndex(filepath.ToSlash(path), "/"+home+"/"); at >= 0 {
			start := at + len(home) + 2
			name, rest, inFolder := strings.Cut(filepath.ToSlash(path[start:]), "/")
			if end := strings.LastIndexByte(rest, '/'); inFolder && (end < 0 || t.holdsParts(rest[:end])) {
				return path[:start+len(name)], i > 0
			}
			break
		}
	}
	if folder = filepath.Dir(path); t.holdsParts(filepath.Base(folder)) {
		folder = filepath.Dir(folder)
	}
	if t.elsewhere != nil && t.elsewhere(folder) {
		return folder, false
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
		switch below := strings.TrimPrefix(subfolder+"/"+name, "/"); {
		case name[0] == '.' || naming.IsIndexFile(name):
		case naming.IsMarkdown(name):
			paths = append(paths, filepath.Join(dir, name))
		case t.holdsParts(below) || t.holdsParts(below+"/any"):
			paths = append(paths, t.markdownIn(folder, below, files)...)
		}
	}
	return paths
}
