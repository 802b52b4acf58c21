package discovery

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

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

	life func(settings []string) time.Duration // how long it keeps its plans at home, if not for good
}

var tools = []tool{
	{name: "Claude Code", source: plan.Claude, project: []string{".claude/plans"}, setting: "plansDirectory", life: claudeLife},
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
		setting: "general.plan.directory", settings: ".gemini/settings.json", life: geminiLife,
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
		isNamed := func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, filepath.Base(path)) }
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
	for i, dir := range e.Antigravity {
		brain := folder(plan.Antigravity, dir, "*/"+anyMarkdown, "Antigravity's artifacts")
		brain.Rare, brain.takes = i > 0, isArtifact
		folders = append(folders, brain)
	}
	for _, t := range tools {
		if t.life != nil && t.source != plan.Claude {
			f := folder(t.source, keptFolder(e, t.source), anyMarkdown, t.name+"'s plans, moved by planls keep")
			f.Rare = true
			folders = append(folders, f)
		}
		for _, glob := range t.home {
			dir, pattern, _ := strings.Cut(glob, "/*")
			f := folder(t.source, e.InHome(dir), "*"+pattern, t.name+"'s plans")
			f.Rare = true
			folders = append(folders, f)
		}
	}
	return folders
}

func isArtifact(path string) bool {
	return !analysis.NamedLikeAPart(path) && disk.Exists(path+".metadata.json")
}
