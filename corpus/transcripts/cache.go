package transcripts

import (
	"fmt"
	"path/filepath"

	"planls/corpus/cache"
)

// cacheVersion is raised when the same transcript would be read differently.
const cacheVersion = 3

// cachePath differs for each set of directories, so that an editor and a shell with different
// settings do not keep undoing each other's work.
func (d Dirs) cachePath() string {
	if d.Cache == "" {
		return ""
	}
	settings := digestOf(fmt.Sprintf("%q", append([]string{d.Home, d.Claude, d.Cursor}, d.Antigravity...)))
	return filepath.Join(d.Cache, fmt.Sprintf("transcripts-%016x", settings))
}

func loadCache(dirs Dirs) []*transcript {
	return cache.Lasting[[]*transcript](dirs.cachePath(), cacheVersion).Read()
}

func saveCache(dirs Dirs, all []*transcript) {
	cache.Lasting[[]*transcript](dirs.cachePath(), cacheVersion).Write(all)
}
