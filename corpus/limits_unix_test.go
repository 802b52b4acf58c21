//go:build unix

package corpus

import (
	"cmp"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestFIFONamedLikeAPlan(t *testing.T) {
	root := t.TempDir()
	if err := cmp.Or(os.Mkdir(filepath.Join(root, "plans"), 0o777), syscall.Mkfifo(filepath.Join(root, "plans/x.md"), 0o666)); err != nil {
		t.Fatal(err)
	}
	expectOnly(t, root, "it is not a regular file")
}
