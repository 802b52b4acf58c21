package discovery

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/confine"
	"planls/corpus/disk"
)

// rules are what the configuration makes of a scope.
type rules struct {
	projects map[string]projectConfig // by root
	folders  []Folder
	skipped  []Skip
}

type projectConfig struct {
	config.Config
	severities map[string]plan.Severity // its own over the user's
	place      plan.Place               // what its plans' places have in common
}

const whyExcluded = "excluded by the configuration"

// readFixed reads the rules that need no listing, and no git.
func (s *Scope) readFixed() *rules {
	moved, skipped := s.movedFolders()
	r := &rules{map[string]projectConfig{}, slices.Concat(agentFolders(s.env), s.userFolders(), homeFolders(s.env.Home)), skipped}
	for _, p := range s.packages() {
		s.addProject(r, p)
	}
	r.folders = slices.Concat(r.folders, moved, s.joined)
	r.rank()
	return r
}

func (s *Scope) addProject(r *rules, p project) {
	own, known := r.projects[p.root]
	if !known {
		own = projectConfig{readProjectFile(s.guard, p.root), map[string]plan.Severity{}, s.PlaceIn(p.root)}
		maps.Copy(own.severities, s.user().Severity)
		maps.Copy(own.severities, own.Severity)
		r.projects[p.root] = own
	}
	s.addProjectFolders(r, p, own)
}

func readProjectFile(guard *confine.Guard, root string) config.Config {
	if path := filepath.Join(root, config.ProjectFile); guard.Check(path) == nil {
		return config.Read(path, true)
	}
	return config.Config{}
}

// rank puts the rules for candidates last, since a file belongs to the first rule that takes it.
func (r *rules) rank() {
	candidates := slices.DeleteFunc(slices.Clone(r.folders), func(f Folder) bool { return !f.Candidate })
	r.folders = append(slices.DeleteFunc(r.folders, func(f Folder) bool { return f.Candidate }), candidates...)
}

// Folders lists the rules in force, in order of precedence, but for the rarer ones whose folder is not there.
func (s *Scope) Folders() []Folder {
	return slices.DeleteFunc(slices.Clone(s.all().folders), func(f Folder) bool {
		fixedPart, _, _ := strings.Cut(f.Pattern, "*")
		return f.Rare && !disk.Exists(filepath.Join(f.Dir, fixedPart))
	})
}

// Place finds the rule that takes a file, which need not exist. Git is asked only if no usual
// place has the file and its path is like a plan's.
func (s *Scope) Place(path string) (plan.Place, bool) {
	r := s.fixed()
	f, ok := firstHolding(r.folders, path)
	if root := innermost(s.Roots(), path); (!ok || f.Candidate) && root != "" && root != path && naming.IsMarkdown(path) && !naming.IsIndexFile(path) {
		if dir, name := filepath.Dir(path), filepath.Base(path); len(impliedRules(plan.Place{Root: root}, dir, []string{name}, r.folders)) > 0 || isDesign(name) {
			r = s.all()
			f, ok = firstHolding(r.folders, path)
		}
	}
	if !ok {
		return plan.Place{}, false
	}
	return f.place(path), !s.excluded(f.place(path), r) && s.guard.Check(path) == nil
}

func firstHolding(folders []Folder, path string) (Folder, bool) {
	if i := slices.IndexFunc(folders, func(f Folder) bool { return f.Holds(path) }); i >= 0 {
		return folders[i], true
	}
	return Folder{}, false
}

func (s *Scope) excluded(place plan.Place, r *rules) bool {
	user, own := s.user(), r.projects[place.Root]
	return user.Excludes(s.env, place) || own.Excludes(s.env, place)
}

// Severities are those configured for the plans of a project, or of none.
func (s *Scope) Severities(root string) map[string]plan.Severity {
	own, ok := s.fixed().projects[root]
	if !ok && root != "" {
		own, ok = s.all().projects[root]
	}
	if !ok {
		return s.user().Severity
	}
	return own.severities
}

// AsksRepository reports whether neither the user's configuration nor a project's turns the
// repository's verdicts off. The project need not be in scope.
func (s *Scope) AsksRepository(root string) bool {
	own, known := s.fixed().projects[root]
	if !known {
		own.Config = readProjectFile(s.guard.With(root), root)
	}
	isOff := func(c config.Config) bool { return c.Repository != nil && !*c.Repository }
	return !isOff(s.user()) && !isOff(own.Config)
}

// Configs lists the configuration files that exist, the user's first.
func (s *Scope) Configs() []config.Config {
	configs := []config.Config{s.user()}
	for _, root := range s.Roots() {
		configs = append(configs, s.fixed().projects[root].Config)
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
	files := append(s.indexFiles(), s.env.ConfigFile)
	for _, p := range append(s.packages(), project{}) {
		for _, t := range tools {
			files = append(files, t.settingsFiles(s.env, p.dir)...)
		}
		for _, c := range analysis.Conventions {
			if pointer := c.Layout().Pointer; pointer != "" && p.dir != "" {
				files = append(files, filepath.Join(p.dir, pointer))
			}
		}
	}
	for root := range s.all().projects {
		files = append(files, filepath.Join(root, config.ProjectFile))
	}
	slices.Sort(files)
	return slices.Compact(files)
}
