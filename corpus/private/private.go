// Package private keeps disposable files that only their owner can read.
package private

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Replace puts a file in place at one stroke, so that other processes see one whole version or
// another. It does not sync, so its readers must be ready for damage.
func Replace(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is [Replace] for content that is written bit by bit.
func Stream(path string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), "*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name()) //nolint:errcheck // gone already, unless something failed
	if err := errors.Join(write(temp), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
