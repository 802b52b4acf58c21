//go:build linux || darwin

package write

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// copyAttributes copies extended attributes, such as Finder's tags and Linux's access lists. It
// passes over those that only the system may set, and file systems that have none.
func copyAttributes(to *os.File, from string) error {
	names, _ := sized(func(into []byte) (int, error) { return unix.Listxattr(from, into) })
	for name := range strings.FieldsFuncSeq(string(names), func(r rune) bool { return r == 0 }) {
		value, err := sized(func(into []byte) (int, error) { return unix.Getxattr(from, name, into) })
		if err == nil {
			err = unix.Fsetxattr(int(to.Fd()), name, value, 0)
		}
		if err != nil && !errors.Is(err, fs.ErrPermission) && !errors.Is(err, errors.ErrUnsupported) {
			return fmt.Errorf("cannot keep its attribute %q: %w", name, err)
		}
	}
	return nil
}

// sized makes a call twice: for the size of its answer, and for the answer.
func sized(call func(into []byte) (int, error)) ([]byte, error) {
	size, err := call(nil)
	if err != nil || size == 0 {
		return nil, err
	}
	answer := make([]byte, size)
	if size, err = call(answer); err != nil {
		return nil, err
	}
	return answer[:size], nil
}
