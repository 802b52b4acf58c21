package discovery

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"planls/analysis"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/disk"
)

// A tool is an agent, or a way of working, that keeps plain plans in folders of its own. Those
// whose plans need reading of their own are conventions, and name their places themselves.
type tool struct {
	name     string
	source   plan.Source // of its plans at home
	project  []string    // folders below a project, or below any package in it
	home     []string    // globs, each a fixed folder and then a pattern
	notPlans []string    // patterns of names in its project folders
	setting  string      // the key that moves its plans
	settings string      // the file with that key, below the project and below home

	retention func(settings []string) time.Duration // how long it keeps its plans at home, if not for good
}

var tools = []tool{
	{name: "Claude Code", source: plan.Claude, project: []string{".claude/plans"}, setting: "plansDirectory", retention: claudeRetention},
	{name: "Cursor", source: plan.Cursor, project: []string{".cursor/plans"}},
	{project: []string{"plans", "docs/plans", "docs/*/plans", "thoughts/shared/plans"}},
	{name: "superpowers", project: []string{"docs/superpowers/specs"}},
	{name: "Codex", project: []string{"docs/exec-plans", ".agent/execplans"}, notPlans: []string{"tech-debt-tracker.md"}},
	{name: "oh-my-opencode", project: []string{".sisyphus/plans", ".omo/plans"}},
	{name: "oh-my-claudecode", project: []string{".omc/plans"}, notPlans: []string{"open-questions.md"}},
	{name: "OpenCode", source: plan.OpenCode, project: []string{".opencode/plans"}, home: []string{".local/share/opencode/plans/*.md"}},
	{name: "Kilo", project: []string{".kilo/plans"}},
	{name: "Backlog.md", project: []string{"backlog/tasks"}},
	{name: "AI-Driven Dev", project: []string{"aidd_docs/tasks"}, notPlans: []string{"brainstorm.md", "review.md", "*.review*.md"}},
	{
		name: "Gemini CLI", source: plan.Gemini, home: []string{".gemini/tmp/*/*/plans/*.md"},
		setting: "general.plan.directory", settings: ".gemini/settings.json", retention: geminiRetention,
	},
	{name: "Copilot CLI", source: plan.Copilot, home: []string{".copilot/session-state/*/plan.md"}},
	{name: "Windsurf", source: plan.Windsurf, home: []string{".windsurf/plans/*.md", ".devin/plans/*.md"}},
	{name: "Factory", source: plan.Factory, home: []string{".factory/specs/*.md"}, setting: "specSaveDir", settings: ".factory/settings.json"},
}

// projectSource is the source of its plans in a project, where only two agents have their own.
func (t tool) projectSource() plan.Source {
	if t.source == plan.Claude || t.source == plan.Cursor {
		return t.source
	}
	return plan.Project
}

// folder is the rule for one of its folders, given by a glob below dir.
func (t tool) folder(dir, glob string, in plan.Place) Folder {
	f := Folder{Dir: dir, Pattern: path.Join(glob, anyMarkdown), Depth: naming.SubfolderDepth, Why: "a usual plans folder", Place: in}
	if f.Source = t.projectSource(); t.name != "" {
		f.Why, f.Rare = t.name+"'s plans in the project", f.Source == plan.Project
	}
	f.takes = func(path string) bool {
		rest, _ := disk.Below(dir, path)
		isNamed := func(pattern string) bool { return matches(pattern, filepath.Base(path)) }
		return !slices.ContainsFunc(t.notPlans, isNamed) && !isForeign(rest)
	}
	return f
}

// settingsFiles lists its settings for a project, or for none, strongest first. The last is the user's own.
func (t tool) settingsFiles(e config.Env, dir string) []string {
	switch {
	case t.source == plan.Claude:
		return e.ClaudeSettingsFiles(dir)
	case t.settings == "":
		return nil
	case dir == "":
		return []string{filepath.Join(e.Home, t.settings)}
	}
	return []string{filepath.Join(dir, t.settings), filepath.Join(e.Home, t.settings)}
}

// agentFolders are the user-level folders of the agents. The first three agents' follow pentimento's rules.
func agentFolders(e config.Env) (folders []Folder) {
	add := func(source plan.Source, f Folder) {
		f.Source, f.Agent = source, true
		folders = append(folders, f)
	}
	add(plan.Claude, Folder{Dir: e.ClaudePlans, Pattern: anyMarkdown, Why: "Claude Code's plans"})
	add(plan.Claude, Folder{Dir: e.KeptPlans, Pattern: anyMarkdown, Why: "plans moved by planls keep"})
	for _, dir := range e.CursorPlans {
		add(plan.Cursor, Folder{Dir: dir, Pattern: "*.plan.md", Why: "Cursor's plans"})
	}
	for i, dir := range e.Antigravity {
		add(plan.Antigravity, Folder{Dir: dir, Pattern: "*/" + anyMarkdown, Why: "Antigravity's artifacts", Rare: i > 0, takes: isArtifact})
	}
	for _, t := range tools {
		if t.retention != nil && t.source != plan.Claude {
			add(t.source, Folder{Dir: keptFolder(e, t.source), Pattern: anyMarkdown, Why: t.name + "'s plans, moved by planls keep", Rare: true})
		}
		for _, glob := range t.home {
			dir, pattern, _ := strings.Cut(glob, "/*")
			add(t.source, Folder{Dir: e.InHome(dir), Pattern: "*" + pattern, Why: t.name + "'s plans", Rare: true})
		}
	}
	return folders
}

func isArtifact(path string) bool {
	return !analysis.NamedLikeAPart(path) && disk.Exists(path+".metadata.json")
}
