//go:build unix

package corpus

import (
	"os"
	"path/filepath"
	"testing"

	"planls/internal/plantest"
)

func TestALinkedPlanIsNotSkipped(t *testing.T) {
	root := t.TempDir()
	target := filepath.Join(root, "plans", "target.md")
	plantest.Write(t, target, "# Target\n")
	if err := os.Symlink(target, filepath.Join(root, "plans", "link.md")); err != nil {
		t.Fatal(err)
	}
	if skipped := loaded(t.TempDir(), root).Snapshot().Skipped(); len(skipped) > 0 {
		t.Errorf("skipped %v", skipped)
	}
}
