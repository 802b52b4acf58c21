package history

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/evidence"
	"planls/corpus/disk"
	"planls/corpus/git"
	"planls/corpus/private"
)

// status asks in one command for the current commit and for the files that differ from it.
func status(ctx context.Context, r Request, repo repository) (head string, changed []string, err error) {
	args := []string{"--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all", "-z"}
	stagingCopy := copyStaging(r, repo)
	output, err := git.Status(ctx, r.Root, stagingCopy, args...)
	if err != nil && stagingCopy != "" && ctx.Err() == nil {
		_ = os.Remove(stagingCopy) // it may be damaged
		output, err = git.Status(ctx, r.Root, "", args...)
	}
	if errors.Is(err, exec.ErrNotFound) {
		return "", nil, ErrNoGit
	} else if err != nil {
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
	index, noFolder := filepath.Abs(indexPath(r.Cache, r.Root))
	if r.Cache == "" || err != nil || noFolder != nil || !info.Mode().IsRegular() {
		return ""
	}
	folder, prefix := filepath.Split(index + "-staging-")
	file := fmt.Sprintf("%s%s%x-%x", folder, prefix, info.ModTime().UnixNano(), info.Size())
	if disk.Exists(file) {
		return file
	}
	for _, entry := range disk.List(folder) {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.Remove(folder + entry.Name())
		}
	}
	// Git tells from the index's own time which files it must read, so the copy keeps that.
	data, err := os.ReadFile(original)
	if err != nil || private.Replace(file, data) != nil || os.Chtimes(file, info.ModTime(), info.ModTime()) != nil {
		return ""
	}
	return file
}
