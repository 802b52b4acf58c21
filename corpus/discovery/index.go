package discovery

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"planls/corpus/config"
	"planls/corpus/git"
)

// indexes remembers what git said of each repository's index, until that changes. All the scopes
// that come from one [New] share it.
type indexes struct {
	mu    sync.Mutex // guards the map, and is held while git is asked
	byTop map[string]index
}

type index struct {
	stamp   string
	folders []trackedFolder // sorted
}

// A trackedFolder has tracked Markdown or configuration files directly in it.
type trackedFolder struct {
	dir   string
	names []string
}

func indexFile(top string) string { return filepath.Join(git.Dir(top), "index") }

func (s *Scope) indexFiles() (files []string) {
	for _, root := range s.Roots() {
		if top := git.Top(root, s.env.Home); top != "" {
			files = append(files, indexFile(top))
		}
	}
	return files
}

// folders reads the index of the repository at top, which may be "". The result must not be changed.
func (x *indexes) folders(top string) ([]trackedFolder, error) {
	stamp, ok := stampOf(top)
	if !ok {
		return nil, nil
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.byTop[top].stamp != stamp {
		folders, err := listTracked(top)
		if err != nil {
			return nil, err
		}
		x.byTop[top] = index{stamp, folders}
	}
	return x.byTop[top].folders, nil
}

func listTracked(top string) (folders []trackedFolder, err error) {
	const timeout = 10 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	output, err := git.Output(ctx, top, "ls-files", "-z", "--", "*.md", "*.MD", "*"+config.ProjectFile)
	names := map[string][]string{}
	for file := range strings.FieldsFuncSeq(string(output), func(r rune) bool { return r == 0 }) {
		dir, name := path.Split(file)
		names[dir] = append(names[dir], name)
	}
	for _, dir := range slices.Sorted(maps.Keys(names)) {
		if filepath.IsLocal(dir + ".") {
			folders = append(folders, trackedFolder{filepath.Join(top, dir), names[dir]})
		}
	}
	return folders, err
}

// stampOf changes whenever the index does: git ends it with a checksum of the rest. A repository
// may turn that off, which leaves the size and the time.
func stampOf(top string) (string, bool) {
	if top == "" {
		return "", false
	}
	info, err := os.Stat(indexFile(top))
	if err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	var checksum [20]byte
	if file, err := os.Open(indexFile(top)); err == nil {
		_, _ = file.ReadAt(checksum[:], info.Size()-int64(len(checksum))) // git will say if it is too short
		file.Close()
	}
	return fmt.Sprintf("%d %d %x", info.Size(), info.ModTime().UnixNano(), checksum), true
}
