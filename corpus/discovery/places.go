package discovery

import (
	"path"
	"path/filepath"
	"strings"

	"planls/analysis"
	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/disk"
)

// agentFolders are the user-level folders of the agents, by pentimento's rules.
func agentFolders(e config.Env) []Folder {
	folder := func(source plan.Source, dir, pattern, why string) Folder {
		return Folder{Dir: dir, Pattern: pattern, Why: why, Place: plan.Place{Source: source, Agent: true}}
	}
	folders := []Folder{
		folder(plan.Claude, e.ClaudePlans, anyMarkdown, "Claude Code's plans"),
		folder(plan.Claude, e.KeptPlans, anyMarkdown, "plans moved by planls keep"),
	}
	for _, dir := range e.CursorPlans {
		folders = append(folders, folder(plan.Cursor, dir, "*.plan.md", "Cursor's plans"))
	}
	brain := folder(plan.Antigravity, e.Antigravity, "*/"+anyMarkdown, "Antigravity's artifacts")
	brain.takes = func(path string) bool {
		return !plan.NamedLikeACompanion(path) && disk.Exists(path+".metadata.json")
	}
	return append(folders, brain)
}

// projectFolders are the places in a project that hold plans, whether or not they exist yet.
func (s *Scope) projectFolders(p project, own, user config.Config) []Folder {
	var folders []Folder
	add := func(source plan.Source, below, why string) {
		below = filepath.ToSlash(filepath.Clean(below))
		place := plan.Place{Source: source, Root: p.root}
		f := Folder{Dir: p.dir, Pattern: path.Join(below, anyMarkdown), Depth: plan.SubfolderDepth, Why: why, Place: place}
		if below == "." || source != plan.Project && source != plan.Claude && source != plan.Cursor {
			f.Depth = 0 // never the whole project, and a convention's folder is flat
		}
		if !s.InAgentFolder(filepath.Join(p.dir, below)) {
			folders = append(folders, f)
		}
	}
	for _, file := range []config.Config{own, user} {
		for source, dir := range file.AllFolders() {
			if filepath.IsLocal(dir) && !strings.HasPrefix(dir, "~") {
				add(source, dir, "named in "+file.Path)
			}
		}
	}
	if value, _ := config.Setting(s.guard.Allowed(s.env.ClaudeSettingsFiles(p.dir)), "plansDirectory"); value.Str != "" {
dir := value.Str
		if rest, inside := disk.Below(p.dir, filepath.Clean(dir)); inside {
			dir = rest
		}
		if filepath.IsLocal(dir) && filepath.Clean(dir) != "." && dir[0] != '~' {
			add(plan.Claude, dir, "Claude Code's plansDirectory")
		}
	}
	add(plan.Claude, ".claude/plans", "Claude Code's plans in the project")
	add(plan.Cursor, ".cursor/plans", "Cursor's plans in the project")
	for _, dir := range []string{"plans", "docs/plans", "docs/*/plans", "thoughts/shared/plans"} {
		add(plan.Project, dir, "a usual plans folder")
	}
	for _, convention := range analysis.Conventions {
		for _, pattern := range convention.InProject {
			folders = append(folders, candidates(p.dir, pattern, p.root, "used by "+string(convention.Source)))
		}
	}
	return folders
}

// candidates is a rule whose files are plans only if their names or contents say so.
func candidates(dir, pattern, root, why string) Folder {
	return Folder{Dir: dir, Pattern: pattern, Why: why, Place: plan.Place{Source: plan.Project, Root: root, Candidate: true}}
}

// userFolders are the folders outside any project that the user or a convention has chosen.
func (s *Scope) userFolders(user config.Config) []Folder {
	var folders []Folder
	for source, dir := range user.AllFolders() {
		if filepath.IsAbs(dir) || strings.HasPrefix(dir, "~") {
			f := Folder{Dir: s.env.Expand(dir), Pattern: anyMarkdown, Why: "named in " + user.Path, Place: plan.Place{Source: source}}
			if source == plan.Project {
				f.Depth = plan.SubfolderDepth
			}
			folders = append(folders, f)
		}
	}
	for _, convention := range analysis.Conventions {
		for _, pattern := range convention.InHome {
			folders = append(folders, candidates(s.env.Home, pattern, "", "used by "+string(convention.Source)))
		}
	}
	return folders
}
