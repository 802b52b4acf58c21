package history

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/evidence"
	"planls/corpus/git"
	"planls/corpus/private"
)

// status asks in one command for the current commit and for the files that differ from it.
func status(ctx context.Context, r Request, repo repository) (head string, changed []string, err error) {
	run := func(stagingCopy string) ([]byte, error) {
		command := git.Command(ctx, r.Root, "status", "--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all", "-z")
		if stagingCopy != "" {
			git.UseIndex(command, stagingCopy)
		}
		return git.Run(ctx, command)
	}
	stagingCopy := copyStaging(r, repo)
	output, err := run(stagingCopy)
	if err != nil && stagingCopy != "" && ctx.Err() == nil {
		_ = os.Remove(stagingCopy) // it may be damaged
		output, err = run("")
	}
	if err != nil {
		return "", nil, err
	}
	fieldsBeforePath := map[byte]int{'?': 1, '1': 8, 'u': 10}
	for entry := range strings.SplitSeq(strings.TrimSuffix(string(output), "\x00"), "\x00") {
		if hash, ok := strings.CutPrefix(entry, "# branch.oid "); ok {
			head = hash
		} else if n := fieldsBeforePath[entry[0]]; n > 0 {
			changed = append(changed, strings.SplitN(entry, " ", n+1)[n])
		}
	}
	if head == "(initial)" {
		return "", nil, ErrNoCommits
	}
	slices.SortFunc(changed, evidence.ComparePaths)
	return head, changed, nil
}

// copyStaging returns a copy of git's index file for git to refresh, or "". After a clone or a
// checkout git cannot trust the files' times, and reads them all on every run until it may write.
func copyStaging(r Request, repo repository) string {
	original := filepath.Join(repo.own, "index")
	info, err := os.Lstat(original)
	if r.Cache == "" || err != nil || !info.Mode().IsRegular() {
		return ""
	}
	folder, err := filepath.Abs(filepath.Dir(indexPath(r.Cache, r.Root)))
	prefix := filepath.Base(indexPath(r.Cache, r.Root)) + "-staging-"
	file := filepath.Join(folder, fmt.Sprintf("%s%x-%x", prefix, info.ModTime().UnixNano(), info.Size()))
	if _, statErr := os.Stat(file); err == nil && statErr == nil {
		return file
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	// Git tells from the index's own time which files it must read, so the copy keeps that.
	data, readErr := os.ReadFile(original)
	if errors.Join(err, readErr) != nil || private.Replace(file, data) != nil || os.Chtimes(file, info.ModTime(), info.ModTime()) != nil {
		return ""
	}
	return file
}
