package corpus

import (
	"path/filepath"
	"slices"

	"planls/corpus/config"
)

// readRules reads the configuration, and so which folders there are.
func (c *Corpus) readRules() {
	c.userConfig, c.cleanupDays = config.Read(c.Env.ConfigFile, false), c.Env.CleanupDays()
	folders := slices.Concat(agentFolders(c.Env), c.userFolders())
	for _, p := range c.projects {
		p.load(c.userConfig)
		folders = append(folders, c.projectFolders(p)...)
	}
	c.folders = slices.Concat(folders, c.joined)
	// A file that two rules take belongs to the first, so those that are sure of it go first.
	slices.SortStableFunc(c.folders, func(a, b Folder) int { return a.doubt() - b.doubt() })
}

// Rescan reads the configuration and lists every folder again. New files are expected in the
// graph and vanished ones leave it, but no plan is read.
func (c *Corpus) Rescan() {
	c.readRules()
	for _, path := range c.settingsFiles() {
		c.enter(filepath.Dir(path), false)
	}
	s := surveyOf(c.folders, c.enter)
	c.spelling = s.spelling
	for link, target := range s.links {
		c.note(reading{path: link, inputs: []string{target}})
	}
	for path := range c.overlay {
		if place, ok := c.placeOf(path); ok {
			s.places[path] = place
		}
	}
	for _, path := range c.graph.Paths() {
		if place, found := s.places[path]; !found || c.excluded(place) {
			c.forget(path)
		}
	}
	for _, place := range s.places {
		if !c.excluded(place) {
			c.graph.Expect(place)
		}
	}
}

// settingsFiles lists the files that decide which folders there are.
func (c *Corpus) settingsFiles() []string {
	files := append(c.Env.ClaudeSettingsFiles(""), c.Env.ConfigFile)
	for _, p := range c.projects {
		files = append(append(files, filepath.Join(p.root, config.ProjectFile)), c.Env.ClaudeSettingsFiles(p.dir)...)
	}
	return files
}
