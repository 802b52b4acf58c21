package discovery

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/config"
	"planls/corpus/disk"
)

// addProjectFolders adds the places in a project that hold plans, whether or not they exist yet.
func (s *Scope) addProjectFolders(r *rules, p project, own projectConfig) {
	add := func(f Folder) {
		if !s.InAgentFolder(filepath.Join(f.Dir, path.Dir(f.Pattern))) {
			r.folders = append(r.folders, f)
		}
	}
	named := func(source plan.Source, below, why string) {
		f := Folder{Dir: p.dir, Pattern: path.Join(filepath.ToSlash(below), anyMarkdown), Depth: naming.SubfolderDepth, Why: why, Place: own.place}
		if f.Source = source; f.Pattern == anyMarkdown || source != plan.Project && source != plan.Claude && source != plan.Cursor {
			f.Depth = 0 // never the whole project, and a convention's folder is flat
		}
		add(f)
	}
	for _, file := range []config.Config{own.Config, s.user()} {
		for source, dir := range file.AllFolders() {
			if isRelative(dir) {
				named(source, dir, "named in "+file.Path)
			}
		}
	}
	for _, t := range tools {
		files := t.settingsFiles(s.env, p.dir)
		value, file := config.Setting(s.guard.Allowed(slices.Clone(files)), t.setting)
		dir := filepath.Clean(value.Str)
		if rest, inside := disk.Below(p.dir, s.expandIfAbsolute(dir)); inside {
			dir = cmp.Or(rest, ".")
		}
		switch {
		case value.Str == "":
		case isRelative(dir) && dir != ".":
			named(t.projectSource(), escapeGlob(dir), t.name+"'s "+t.setting)
		case dir == ".":
			r.skipped = append(r.skipped, t.notFollowed(file, value.Str, "it is the whole project"))
		case file != files[len(files)-1] || !isAbsolute(dir):
			r.skipped = append(r.skipped, t.notFollowed(file, value.Str, "it is outside the project; name it under folders in "+s.env.Abbreviate(s.env.ConfigFile)))
		}
	}
	for _, t := range tools {
		for _, glob := range t.project {
			add(t.folder(p.dir, glob, own.place))
		}
	}
	add(namedPlans(own.place, p.dir))
	for _, c := range analysis.Conventions {
		r.folders = append(r.folders, conventionFolders(c, p.dir, own.place)...)
		if layout := c.Layout(); layout.Pointer != "" {
			value, file := config.Setting(s.guard.Allowed([]string{filepath.Join(p.dir, layout.Pointer)}), layout.PointerKey)
			if isRelative(value.Str) {
				add(candidates(p.dir, path.Join(escapeGlob(filepath.ToSlash(value.Str)), anyMarkdown), own.place, "named in "+file))
			}
		}
	}
}

func (t tool) notFollowed(file, value, why string) Skip {
	return Skip{file, fmt.Sprintf("%s '%s' is not followed: %s", t.setting, source.Printable(value), why)}
}

func isAbsolute(dir string) bool { return filepath.IsAbs(dir) || strings.HasPrefix(dir, "~") }
func isRelative(dir string) bool { return filepath.IsLocal(dir) && !isAbsolute(dir) }

func (s *Scope) expandIfAbsolute(dir string) string {
	if isAbsolute(dir) {
		return s.env.Expand(dir)
	}
	return dir
}

// candidates is a rule whose files are plans only if their names or contents say so.
func candidates(dir, pattern string, in plan.Place, why string) Folder {
	in.Source, in.Candidate = plan.Project, true
	return Folder{Dir: dir, Pattern: pattern, Why: why, Place: in}
}

// userFolders are the folders outside any project that the user's configuration names.
func (s *Scope) userFolders() (folders []Folder) {
	user := s.user()
	for source, dir := range user.AllFolders() {
		if isAbsolute(dir) {
			f := Folder{Dir: s.env.Expand(dir), Pattern: anyMarkdown, Why: "named in " + user.Path, Place: plan.Place{Source: source}}
			if source == plan.Project {
				f.Depth = naming.SubfolderDepth
			}
			folders = append(folders, f)
		}
	}
	return folders
}

// movedFolders are those to which the user's own settings send an agent's plans. Such a folder
// may hold other notes, so it is no agent folder, and nothing is written there unasked.
func (s *Scope) movedFolders() (folders []Folder, skipped []Skip) {
	for _, t := range tools {
		value, file := config.Setting(t.settingsFiles(s.env, ""), t.setting)
		switch dir := s.expandIfAbsolute(value.Str); {
		case !isAbsolute(dir) || s.InAgentFolder(dir):
		case disk.Within(dir, s.env.Home):
			skipped = append(skipped, t.notFollowed(file, value.Str, "it is the whole home folder"))
		default:
			folders = append(folders, Folder{Dir: dir, Pattern: anyMarkdown, Why: t.name + "'s " + t.setting, Place: plan.Place{Source: t.source}})
		}
	}
	return folders, skipped
}

// homeFolders are where the conventions keep plans that belong to no project.
func homeFolders(home string) (folders []Folder) {
	for _, c := range analysis.Conventions {
		for _, pattern := range c.Layout().InHome {
			folders = append(folders, candidates(home, pattern, plan.Place{}, "used by "+string(c.Source())))
		}
	}
	return folders
}
