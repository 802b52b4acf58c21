package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Below returns the rest of a path that is, or lies in, a folder. Both must be clean.
func Below(folder, path string) (rest string, ok bool) {
	if path == folder {
		return "", true
	}
	const separator = string(filepath.Separator)
	if rest, ok = strings.CutPrefix(path, strings.TrimSuffix(folder, separator)); ok {
		rest, ok = strings.CutPrefix(rest, separator)
	}
	if !ok {
		return path, false
	}
	return rest, true
}

// Within reports whether a clean path is, or lies in, a folder.
func Within(folder, path string) bool {
	_, ok := Below(folder, path)
	return ok
}

// RealPath follows symbolic links, or returns the path as it is if they lead nowhere.
func RealPath(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// Exists reports whether anything is at a path, a broken link included.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsFolderOrLink reports whether a path is a folder or a symbolic link.
func IsFolderOrLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&(fs.ModeDir|fs.ModeSymlink) != 0
}

// List returns a folder's entries, sorted.
func List(folder string) []os.DirEntry {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read is empty
	return entries
}
