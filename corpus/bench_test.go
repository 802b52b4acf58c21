package corpus

import (
	"fmt"
	"path/filepath"
	"runtime"
	"testing"

	"planls/analysis/lineage"
	"planls/bench/fixture"
	"planls/corpus/config"
	"planls/internal/plantest"
)

func scratchEnv(home string) config.Env {
	return config.ReadEnv(plantest.Getenv(home))
}

func loaded(home, root string) *Workspace {
	c := New(scratchEnv(home))
	c.AddProject(root)
	c.Rescan()
	c.ReadAll()
	return c
}

func BenchmarkLoad(b *testing.B) {
	const count = 2000
	home, root := b.TempDir(), b.TempDir()
	if _, err := fixture.Plans(filepath.Join(root, "plans"), count); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	b.SetBytes(count * fixture.UsualBytes)
	var c *Workspace
	for b.Loop() {
		c = loaded(home, root)
	}
	b.ReportMetric(float64(liveHeap())/count, "kept-B/plan")
	runtime.KeepAlive(c)
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// BenchmarkLineage relates and checks plans that are already read.
func BenchmarkLineage(b *testing.B) {
	for shape, parent := range map[string]func(int) int{"threads": fixture.Parent, "chain": fixture.Previous} {
		for _, count := range []int{1000, 10000} {
			b.Run(fmt.Sprint(shape, "/", count), func(b *testing.B) {
				home := b.TempDir()
				dir := scratchEnv(home).ClaudePlans
				for i := range count {
					plantest.Write(b, filepath.Join(dir, fixture.Name(i)+".md"), fixture.Plan(i, parent(i), 0))
				}
				c := loaded(home, home)
				for b.Loop() {
					c.UseSessions(nil)
					for _, branch := range lineage.Forest(c.Snapshot().graph.Plans()) {
						branch.ShortID()
						c.Snapshot().Findings(branch.Node)
					}
				}
			})
		}
	}
}
