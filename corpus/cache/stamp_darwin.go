package cache

import (
	"io/fs"
	"syscall"
)

func identity(info fs.FileInfo) (changed int64, file uint64) {
	stat := info.Sys().(*syscall.Stat_t)
	return stat.Ctimespec.Nano(), stat.Ino
}
