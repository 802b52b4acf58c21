// Package discovery says which files are plans. It knows paths and settings, and reads no plan.
//
// A [Scope] holds the rules, and answers for one path at once. Its [Listing] holds every file that
// they take. Both are immutable, so a snapshot can keep them and goroutines can share them.
package discovery

import (
	"slices"
	"sync"

	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/disk"
)

// A Scope is where plans are looked for: the user's own folders, some projects, and the folders
// that joined when a file was opened or named. The methods that change it return a new value, or
// the same pointer if there was nothing to change. Each value reads the configuration once, when
// it first needs it.
type Scope struct {
	env         config.Env
	agentPlaces []Folder // the agent folders, in use and by default, under every spelling
	projects    []project
	joined      []Folder
	rules       func() *rules
}

// New returns a scope of the user's own folders.
func New(env config.Env) *Scope {
	s := &Scope{env: env}
	defaults := config.ReadEnv(func(variable string) string {
		if variable == "HOME" {
			return env.Home
		}
		return ""
	})
	for _, f := range slices.Concat(agentFolders(env), agentFolders(defaults)) {
		target := f
		target.Dir = disk.RealPath(f.Dir)
		s.agentPlaces = append(s.agentPlaces, f, target)
	}
	return s.Reloaded()
}

// Reloaded returns a copy that reads the configuration afresh.
func (s *Scope) Reloaded() *Scope {
	next := *s
	next.projects, next.joined = slices.Clone(s.projects), slices.Clone(s.joined)
	next.rules = sync.OnceValue(next.readRules)
	return &next
}

// InAgentFolder reports whether a path lies in an agent folder, in use or in its default place.
func (s *Scope) InAgentFolder(path string) bool { return s.agentSource(path) != "" }

func (s *Scope) agentSource(path string) plan.Source {
	for _, f := range s.agentPlaces {
		if disk.Within(f.Dir, path) {
			return f.Source
		}
	}
	return ""
}
