// Package private keeps disposable files that only their owner can read.
package private

import (
	"errors"
	"os"
	"path/filepath"
)

// Replace puts a file in place at one stroke, so that other processes see one whole version or
// another. It does not sync, so its readers must be ready for damage.
func Replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), "*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name()) //nolint:errcheck // gone already, unless something failed
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
