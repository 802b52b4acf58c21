//go:build !linux && !darwin

package cache

import (
	"io/fs"
	"time"
)

// identity is never twice the same where a change of status cannot be seen, so nothing is cached there.
func identity(fs.FileInfo) (changed int64, file uint64) { return time.Now().UnixNano(), 0 }
