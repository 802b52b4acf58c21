// Package discovery says which files are plans. It knows paths and settings, and reads no plan.
//
// A [Scope] holds the rules, and answers for one path at once. Its [Listing] holds every file that
// they take. Both are immutable, so a snapshot can keep them and goroutines can share them.
package discovery

import (
	"slices"
	"sync"
	"time"

	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/confine"
	"planls/corpus/disk"
)

// A Scope is where plans are looked for: the user's own folders, some projects, and the folders
// that joined when a file was opened or named. The methods that change it return a new value, or
// the same pointer if there was nothing to change. Each value reads the configuration once, when
// it first needs it.
type Scope struct {
	env         config.Env
	agentPlaces func() []Folder // the agent folders, in use and by default, under every spelling
	indexes     *indexes
	projects    []project
	joined      []Folder

	guard      *confine.Guard
	user       func() config.Config
	fixed      func() *rules
	all        func() *rules // with those from git
	retentions func() map[plan.Source]time.Duration
}

// New returns a scope of the user's own folders.
func New(env config.Env) *Scope {
	places := sync.OnceValue(func() []Folder { return agentPlaces(env) })
	return (&Scope{env: env, agentPlaces: places, indexes: &indexes{byTop: map[string]index{}}}).Reloaded()
}

func agentPlaces(env config.Env) (places []Folder) {
	defaults := config.ReadEnv(func(variable string) string { return map[string]string{"HOME": env.Home}[variable] })
	for _, f := range slices.Concat(agentFolders(env), agentFolders(defaults)) {
		if !slices.ContainsFunc(places, func(other Folder) bool { return other.Dir == f.Dir }) {
			places = append(places, f)
			if disk.Exists(f.Dir) {
				f.Dir = disk.RealPath(f.Dir)
				places = append(places, f)
			}
		}
	}
	return places
}

// Reloaded returns a copy that reads the configuration afresh.
func (s *Scope) Reloaded() *Scope {
	return s.derive(s.projects, s.joined)
}

func (s *Scope) derive(projects []project, joined []Folder) *Scope {
	next := &Scope{env: s.env, agentPlaces: s.agentPlaces, indexes: s.indexes, projects: projects, joined: joined}
	next.guard = confine.New(s.env.Home, next.trusts).With(next.Roots()...)
	next.user = sync.OnceValue(func() config.Config { return config.Read(s.env.ConfigFile, false) })
	next.fixed, next.all, next.retentions = sync.OnceValue(next.readFixed), sync.OnceValue(next.readTracked), sync.OnceValue(next.readRetentions)
	return next
}

// Guard is what every read and write of a file in the scope's projects must pass.
func (s *Scope) Guard() *confine.Guard { return s.guard }

// trusts reports whether a link is among the user's own plans, or leads to a folder that they named.
func (s *Scope) trusts(link, target string) bool {
	leadsTo := func(f Folder) bool { return disk.Within(disk.RealPath(f.Dir), target) }
	moved, _ := s.movedFolders()
	return s.InAgentFolder(link) || slices.ContainsFunc(append(s.userFolders(), moved...), leadsTo)
}

// InAgentFolder reports whether a path lies in an agent folder, in use or in its default place.
func (s *Scope) InAgentFolder(path string) bool { return s.agentFolder(path).Agent }

// agentFolder is the one that a path lies in, or else the zero value.
func (s *Scope) agentFolder(path string) Folder {
	for _, f := range s.agentPlaces() {
		if disk.Within(f.Dir, path) {
			return f
		}
	}
	return Folder{}
}
