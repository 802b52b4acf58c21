package history

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/evidence"
	"planls/corpus/disk"
	"planls/corpus/git"
)

// uncommittedMoves pairs each new plan with the deleted file that it was, as git will once both are committed.
// Most of its text must be lines that only that file had.
func uncommittedMoves(ctx context.Context, r Request, h *evidence.History) map[string]string {
	added := slices.DeleteFunc(slices.Clone(r.Plans), func(path string) bool { return !h.Changed(path) || h.Tracked(path) })
	if len(added) == 0 {
		return nil
	}
	var deleted []string
	for _, path := range h.Uncommitted {
		if evidence.IsProse(path) && h.Tracked(path) && !disk.Exists(filepath.Join(r.Root, path)) {
			deleted = append(deleted, "HEAD:"+path)
		}
	}
	owners := map[string]string{}
	for i, text := range git.Read(ctx, r.Root, deleted, MaxFileSize) {
		for line := range linesOf(slices.Clone(text)) {
			if _, shared := owners[line]; shared {
				owners[line] = ""
			} else {
				owners[line] = strings.TrimPrefix(deleted[i], "HEAD:")
			}
		}
	}
	if len(owners) == 0 {
		return nil
	}
	moves := map[string]string{}
	for _, path := range added {
		kept, size := map[string]int{}, 0
		for line := range linesOf(readSmall(filepath.Join(r.Root, path))) {
			kept[owners[line]] += len(line)
			size += len(line)
		}
		for former, shared := range kept {
			if former != "" && 2*shared > size {
				moves[path] = former
			}
		}
	}
	return moves
}

func linesOf(text []byte) map[string]bool {
	lines := map[string]bool{}
	for line := range strings.Lines(disk.Decode(text)) {
		lines[strings.TrimSpace(line)] = true
	}
	return lines
}
