package phased

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/plan"
)

const sessionsFolder = "sessions"

// attached reports whether an agent session is to be shown a root's plans. Every session is,
// unless the root keeps a folder of those that are.
func attached(root, session string, files plan.Files) bool {
	folder := filepath.Join(root, planningFolder, sessionsFolder)
	return !files.Exists(folder) || slices.ContainsFunc(files.Names(folder), func(name string) bool {
		key, isMark := strings.CutSuffix(name, ".attached")
		return isMark && slices.Contains(sessionKeys(root, session), key)
	})
}

// sessionKeys are the names that a session may attach under: its id, the id's SHA-256, and the
// SHA-256 that the scripts make of a fixed word, the root's real path and the id, each after its length.
func sessionKeys(root, session string) []string {
	if filepath.VolumeName(root) != "" {
		root = strings.ToLower(filepath.ToSlash(root))
	}
	var parts []byte
	for _, part := range [...]string{"portable", root, session} {
		parts = append(binary.BigEndian.AppendUint64(parts, uint64(len(part))), part...)
	}
	return []string{session, fmt.Sprintf("%x", sha256.Sum256([]byte(session))), fmt.Sprintf("%x", sha256.Sum256(parts))}
}

// ScriptsCaveat says so if the convention's own scripts would not see the active plan, and is
// otherwise empty. Among several named plans they go by PLAN_ID alone, whatever .active_plan says.
func ScriptsCaveat(active Folder, files plan.Files, getenv func(string) string) string {
	if getenv("PLAN_ID") != "" || len(namedIDs(active.Root(), files)) < 2 {
		return ""
	}
	return "among several named plans, the scripts of planning-with-files 3.17.1 and later pick none; they need PLAN_ID=" + active.ID()
}
