//go:build unix

package write

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

func isBusy(error) bool { return false }

func hardLinks(_ string, info fs.FileInfo) int { return int(info.Sys().(*syscall.Stat_t).Nlink) }

func copyOwner(to *os.File, from fs.FileInfo) error {
	info, err := to.Stat()
	if err != nil {
		return err
	}
	have, want := info.Sys().(*syscall.Stat_t), from.Sys().(*syscall.Stat_t)
	if have.Uid == want.Uid && have.Gid == want.Gid || to.Chown(int(want.Uid), int(want.Gid)) == nil {
		return nil
	}
	if mode := from.Mode(); have.Uid == want.Uid && mode>>3&7 == mode&7 {
		return nil // the group has the rights that everyone has
	}
	return errors.New("it belongs to another user or group, and an edit would change that")
}
