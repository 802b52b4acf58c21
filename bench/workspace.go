package main

import (
	"errors"
	"os"
	"path/filepath"

	"planls/bench/fixture"
)

// A workspace is a project of generated plans, and a home for the programs that read it.
type workspace struct {
	root, home string
	plans      []string
}

func newWorkspace(dir string, count int) (workspace, error) {
	w := workspace{root: filepath.Join(dir, "project"), home: filepath.Join(dir, "home")}
	var err error
	w.plans, err = fixture.Plans(filepath.Join(w.root, "plans"), count)
	return w, errors.Join(err,
		os.WriteFile(filepath.Join(w.root, ".rumdl.toml"), []byte("[global]\nenable = [\"MD051\", \"MD057\"]\n"), 0o666),
		os.WriteFile(filepath.Join(w.root, ".marksman.toml"), nil, 0o666),
	)
}

// newAgentHome is a home whose plans lie in Claude Code's folder, with no project.
func newAgentHome(home string, count int, parent func(int) int) (workspace, error) {
	plans, err := fixture.PlansRelatedBy(parent, filepath.Join(home, ".claude", "plans"), count)
	return workspace{root: home, home: home, plans: plans}, err
}

// middle is a plan halfway through the corpus that has a parent and children.
func (w workspace) middle() int { return len(w.plans)/20*10 + 2 }

// forget removes whatever a program has cached.
func (w workspace) forget() error {
	return errors.Join(os.RemoveAll(w.home), os.RemoveAll(filepath.Join(w.root, ".rumdl_cache")), os.MkdirAll(w.home, 0o700))
}
