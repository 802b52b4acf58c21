package cache

import (
	"io/fs"
	"os"
	"time"
)

// A Stamp changes whenever a file does. Size and modification time would not do, since pentimento
// puts the time back after an edit, but no program can set the time of the last change of status.
// The zero value stands for a missing file.
type Stamp struct {
	Size, Modified, Changed int64 // times in nanoseconds since 1970
	File                    uint64
}

// StampOf is the stamp of a file that was found, or of none.
func StampOf(info fs.FileInfo) Stamp {
	if info == nil {
		return Stamp{}
	}
	changed, file := identity(info)
	return Stamp{info.Size(), info.ModTime().UnixNano(), changed, file}
}

// StampAt is the stamp of what a path leads to, or of the link itself if that is broken.
func StampAt(path string) Stamp {
	info, _ := os.Lstat(path)
	if info != nil && info.Mode().Type() == fs.ModeSymlink {
		if target, err := os.Stat(path); err == nil {
			info = target
		}
	}
	return StampOf(info)
}

// Racy reports whether a file that was read at a time could still change without its stamp
// changing: clocks tick every few milliseconds, and on some file systems every two seconds.
func (s Stamp) Racy(read time.Time) bool {
	tick := 20 * time.Millisecond
	if s.Changed%int64(time.Second) == 0 {
		tick += 2 * time.Second
	}
	return read.Sub(time.Unix(0, s.Changed)) < tick
}
