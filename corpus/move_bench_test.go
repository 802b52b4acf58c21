package corpus

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"planls/analysis/edit"
	"planls/codeactions"
)

// Moving every plan of a chain should take ten times as long for ten times as many.
func BenchmarkMoveAll(b *testing.B) {
	for _, count := range []int{300, 3000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			root := b.TempDir()
			plans := filepath.Join(root, "plans")
			if err := os.Mkdir(plans, 0o777); err != nil {
				b.Fatal(err)
			}
			for i := range count {
				text := fmt.Sprintf("# Plan\n\nParent: plans/work-%d.md\n", i-1)
				if err := os.WriteFile(filepath.Join(plans, fmt.Sprintf("work-%d.md", i)), []byte(text), 0o666); err != nil {
					b.Fatal(err)
				}
			}
			s := loaded(b.TempDir(), root).Snapshot()
			for b.Loop() {
				d := codeactions.NewDraft(s)
				for _, n := range s.Graph().Plans() {
					d.AddTo(n, edit.Move{To: filepath.Join(plans, "done", filepath.Base(n.Path))})
				}
				if change, err := d.Change(); err != nil || len(change) != count {
					b.Fatalf("%d files change (%v)", len(change), err)
				}
			}
		})
	}
}
