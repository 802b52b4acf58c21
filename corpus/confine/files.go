package confine

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"planls/corpus/disk"
)

// These are package disk's readers behind the guard. To them a refused link is a broken one: it
// is there, and leads nowhere.

// ReadFile is [disk.ReadFile].
func (g *Guard) ReadFile(path string, limit int64) ([]byte, fs.FileInfo, error) {
	if err := g.Check(path); err != nil {
		return nil, nil, err
	}
	return disk.ReadFile(path, limit)
}

// ReadText is [disk.ReadText].
func (g *Guard) ReadText(path string) (string, error) {
	if err := g.Check(path); err != nil {
		return "", err
	}
	return disk.ReadText(path)
}

// Stat is [os.Stat].
func (g *Guard) Stat(path string) (fs.FileInfo, error) {
	if err := g.Check(path); err != nil {
		return nil, err
	}
	return os.Stat(path)
}

// Exists is [disk.Exists].
func (g *Guard) Exists(path string) bool {
	return disk.Exists(path) && g.Check(filepath.Dir(path)) == nil
}

// List is [disk.List].
func (g *Guard) List(folder string) []os.DirEntry {
	if g.Check(folder) != nil {
		return nil
	}
	return disk.List(folder)
}

// Allowed drops the paths that are refused.
func (g *Guard) Allowed(paths []string) []string {
	return slices.DeleteFunc(paths, func(path string) bool { return g.Check(path) != nil })
}

// CheckWrite is [Guard.Check] for a file that is to be written or removed. Removing a link leaves its target alone.
func (g *Guard) CheckWrite(path string, removed bool) error {
	if removed {
		path = filepath.Dir(path)
	}
	return g.Check(path)
}
