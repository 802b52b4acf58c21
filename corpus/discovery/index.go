package discovery

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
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
	Stamp string
	Files string // as git lists them
}

func indexFile(top string) string { return filepath.Join(git.Dir(top), "index") }

// files lists the tracked Markdown and configuration files of the repository at top, which may be "".
func (x *indexes) files(top string) (paths []string, err error) {
	stamp, ok := stampOf(top)
	if !ok {
		return nil, nil
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	known := x.byTop[top]
	if known.Stamp != stamp {
		const timeout = 10 * time.Second
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		defer cancel()
		output, err := git.Output(ctx, top, "ls-files", "-z", "--", "*.md", "*.MD", "*"+config.ProjectFile)
		if err != nil {
			return nil, err
		}
		known = index{stamp, string(output)}
		x.byTop[top] = known
	}
	for name := range strings.SplitSeq(known.Files, "\x00") {
		if filepath.IsLocal(name) {
			paths = append(paths, filepath.Join(top, name))
		}
	}
	return paths, nil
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
