package phased

import (
	"path/filepath"
	"slices"

	"planls/analysis/plan"
)

const sessionsFolder = "sessions"

// Attached reports whether an agent session is to be shown a root's plans. Every session is,
// unless the root keeps a folder of those that are.
func Attached(root, session string, files plan.Files) bool {
	folder := filepath.Join(root, planningFolder, sessionsFolder)
	return !files.Exists(folder) || slices.Contains(files.Names(folder), session+".attached")
}
