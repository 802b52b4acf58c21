package app

import (
	"context"
	"path/filepath"

	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/cli/term"
	"planls/corpus/ops"
)

// Judge asks git for the verdicts and dates of plans. Their nodes belong to the snapshot before.
func (a *App) Judge(w *ops.Workspace, plans ...*lineage.Node) {
	progress, wipe := a.GitProgress()
	defer wipe()
	w.Judge(context.Background(), progress, plans...)
}

// GitProgress shows on a terminal how far the first reading of a history has come.
func (a *App) GitProgress() (report func(top string, done, total int), wipe func()) {
	show, wipe := term.NewScreen(a.Stderr, a.Env.Getenv, "never").Progress()
	return func(top string, done, total int) {
		if total > 0 {
			show("reading the history of %s: %d%%", source.Clip(filepath.Base(top), 30), 100*done/total)
		}
	}, wipe
}
