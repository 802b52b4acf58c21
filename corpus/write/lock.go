package write

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"planls/corpus/disk"
)

const (
	lockFile    = "write.lock"
	lockTimeout = 30 * time.Second
)

// Lock waits for the lock that all planls processes with this cache folder share. Hold it from
// before the files are read until the change is applied, so that no other's change is lost.
func Lock(ctx context.Context, cacheDir string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(ctx, lockTimeout)
	defer cancel()
	lock := flock.New(filepath.Join(cacheDir, lockFile))
	if err = os.MkdirAll(cacheDir, 0o700); err == nil {
		_, err = lock.TryLockContext(ctx, 2*time.Millisecond)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot take the lock %s: %w", lock.Path(), disk.Cause(err))
	}
	return func() { _ = lock.Close() }, nil
}

// Locked reports whether [Lock] would have to wait.
func Locked(cacheDir string) bool {
	lock := flock.New(filepath.Join(cacheDir, lockFile))
	defer lock.Close() //nolint:errcheck // it was only a look
	taken, err := lock.TryLock()
	return err == nil && !taken
}
