package discovery

import (
	"maps"
	"path/filepath"
	"slices"

	"planls/analysis/plan"
	"planls/corpus/config"
)

// rules are what the configuration makes of a scope.
type rules struct {
	user        config.Config
	projects    map[string]projectConfig // by root
	folders     []Folder
	swept       string // the folder that Claude Code clears
	cleanupDays int
}

type projectConfig struct {
	config.Config
	severities map[string]plan.Severity // its own over the user's
}

func (s *Scope) readRules() *rules {
	r := &rules{user: s.user(), projects: map[string]projectConfig{}}
	r.swept, r.cleanupDays = s.env.SweptPlans(), 30
if days, _ := config.Setting(s.env.ClaudeSettingsFiles(""), "cleanupPeriodDays"); days.Int() > 0 {
r.cleanupDays = int(min(days.Int(), 1_000_000))
}
	r.folders = slices.Concat(agentFolders(s.env), s.userFolders(r.user))
	for _, root := range s.Roots() {
		own := projectConfig{severities: map[string]plan.Severity{}}
		if path := filepath.Join(root, config.ProjectFile); s.guard.Check(path) == nil {
			own.Config = config.Read(path, true)
		}
		maps.Copy(own.severities, r.user.Severity)
		maps.Copy(own.severities, own.Severity)
		r.projects[root] = own
	}
	for _, p := range s.packages() {
		r.folders = append(r.folders, s.projectFolders(p, r.projects[p.root].Config, r.user)...)
	}
	r.folders = append(r.folders, s.joined...)
	// A file that two rules take belongs to the first, so those that are sure of it go first.
	slices.SortStableFunc(r.folders, func(a, b Folder) int { return a.doubt() - b.doubt() })
	return r
}

// Folders lists the rules in force, in order of precedence.
func (s *Scope) Folders() []Folder { return s.rules().folders }

// Place finds the rule that takes a file, which need not exist. It lists no folder.
func (s *Scope) Place(path string) (plan.Place, bool) {
	for _, f := range s.Folders() {
		if f.Holds(path) {
			return f.place(path), !s.excluded(f.place(path)) && s.guard.Check(path) == nil
		}
	}
	return plan.Place{}, false
}

func (s *Scope) excluded(place plan.Place) bool {
	r := s.rules()
	own := r.projects[place.Root]
	return r.user.Excludes(s.env, place) || own.Excludes(s.env, place)
}

// Severities are those configured for the plans of a project, or of none.
func (s *Scope) Severities(root string) map[string]plan.Severity {
	if own, ok := s.rules().projects[root]; ok {
		return own.severities
	}
	return s.rules().user.Severity
}

// Configs lists the configuration files that exist, the user's first.
func (s *Scope) Configs() []config.Config {
	configs := []config.Config{s.rules().user}
	for _, root := range s.Roots() {
		configs = append(configs, s.rules().projects[root].Config)
	}
	return slices.DeleteFunc(configs, func(file config.Config) bool { return file.Path == "" })
}

// ConfigFault says what is wrong with the first configuration file that is not in force, if any.
func (s *Scope) ConfigFault() error {
	for _, config := range s.Configs() {
		if config.Err != nil {
			return config.Err
		}
	}
	return nil
}

// SettingsFiles lists the files that decide the rules. When one changes, call [Scope.Reloaded].
func (s *Scope) SettingsFiles() []string {
	files := append(s.env.ClaudeSettingsFiles(""), s.env.ConfigFile)
	for _, p := range s.packages() {
		files = append(append(files, filepath.Join(p.root, config.ProjectFile)), s.env.ClaudeSettingsFiles(p.dir)...)
	}
	return files
}
