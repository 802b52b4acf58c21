package hosts

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"planls/corpus/config"
)

// An Inspection is what a host would run, going by its settings.
type Inspection struct {
	SetUpIn    string    // the strongest settings that hold planls' entries
	Incomplete bool      // some entry is in no settings
	PluginIn   string    // the settings that enable the plugin, if any
	Originals  []Problem // the tools whose hooks do what planls' own do
	Unreadable []Problem
}

// A Problem is what is wrong with a settings file.
type Problem struct{ Path, Detail string }

// originalOf names the tool that a hook's command line belongs to, if planls replaces it.
func originalOf(command string) string {
	switch {
	case strings.Contains(command, "pentimento hook"), strings.Contains(command, "pentimento backfill"):
		return "pentimento"
	case strings.Contains(command, "planning-with-files"):
		return "planning-with-files"
	case strings.Contains(command, "compact_guard.py"):
		return "progress-log"
	}
	return ""
}

// HasOwnHook reports whether the host's own settings call "planls hook --host NAME" at an event.
func (h *Host) HasOwnHook(env config.Env, root, event string) bool {
	for _, path := range h.files(env, root) {
		settings, _ := Read(path)
		tree, err := parse(settings)
		hooks := member(&tree, "hooks")
		if err != nil || hooks == nil {
			continue
		}
		for _, entries := range itemsOf(hooks) {
			if entries.name != nil && strings.EqualFold(text(*entries.name), event) && slices.ContainsFunc(commandsIn(*entries.value), h.isNamedIn) {
				return true
			}
		}
	}
	return false
}

func (h *Host) isNamedIn(command string) bool {
	host, isCall := hookCall(command)
	return isCall && host == h.Name
}

// Inspect reads the user's settings for the host, and a project's. The root may be empty.
func (h *Host) Inspect(env config.Env, root string) (found Inspection) {
	if h == ClaudeCode {
		found.findSkill(env.ClaudeDir, filepath.Join(root, ".claude"))
	}
	decided := map[string]bool{} // the plugins that stronger settings have switched on or off
	for _, path := range h.files(env, root) {
		settings, err := Read(path)
		var tree hujson.Value
		if err == nil {
			tree, err = parse(settings)
		}
		if err != nil {
			found.Unreadable = append(found.Unreadable, Problem{path, err.Error()})
			continue
		}
		if without, _ := h.Remove(settings); without != settings {
			with, _ := h.Add(settings)
			found.Incomplete = with != settings && (found.Incomplete || found.SetUpIn == "")
			found.SetUpIn = cmp.Or(found.SetUpIn, path)
		}
		for _, command := range commandsIn(tree) {
			found.addOriginal(originalOf(command), path)
		}
		if plugins := member(&tree, "enabledPlugins"); plugins != nil {
			found.readPlugins(plugins, path, decided)
		}
	}
	return found
}

func (found *Inspection) readPlugins(plugins *hujson.Value, path string, decided map[string]bool) {
	for _, plugin := range itemsOf(plugins) {
		if plugin.name == nil || decided[text(*plugin.name)] {
			continue
		}
		decided[text(*plugin.name)] = true
		switch name, _, _ := strings.Cut(text(*plugin.name), "@"); {
		case plugin.value.Value.Kind() != 't':
		case name == "planls":
			found.PluginIn = path
		default:
			found.addOriginal(originalOf(name), path)
		}
	}
}

// findSkill looks for the planning-with-files skill, which carries hooks in its frontmatter.
func (found *Inspection) findSkill(claudeFolders ...string) {
	for _, folder := range claudeFolders {
		path := filepath.Join(folder, "skills", "planning-with-files", "SKILL.md")
		if skill, _ := Read(path); filepath.IsAbs(path) && strings.Contains(skill, "\nhooks:") {
			found.addOriginal("planning-with-files", path)
		}
	}
}

func (found *Inspection) addOriginal(tool, path string) {
	original := Problem{path, tool + "'s hooks do the same work as planls', so it would run twice; remove them"}
	if tool != "" && !slices.Contains(found.Originals, original) {
		found.Originals = append(found.Originals, original)
	}
}

// Active reports whether the host runs planls at all.
func (found *Inspection) Active() bool { return found.SetUpIn != "" || found.PluginIn != "" }
