package transcripts_test

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"planls/bench/fixture"
	"planls/corpus/transcripts"
)

var megabytes = flag.Int64("megabytes", 200, "size of the transcripts that benchmarks read")

func BenchmarkThousandSessions(b *testing.B) {
	dirs := dirsIn(b.TempDir())
	ids, plans := make([]string, 1000), make([]string, 1000)
	for i := range plans {
		ids[i] = fmt.Sprintf("task-%d-calm-fox", i)
		plans[i] = filepath.Join(dirs.Home, ".claude", "plans", ids[i]+".md")
	}
	size := *megabytes * 1e6
	must(b, fixture.Transcripts(dirs.Claude, plans, size))
	files, err := filepath.Glob(filepath.Join(dirs.Claude, "*", "*.jsonl"))
	must(b, err)

	b.Run("FirstScan", func(b *testing.B) {
		b.SetBytes(size)
		for b.Loop() {
			must(b, os.RemoveAll(dirs.Cache))
			transcripts.Scan(b.Context(), dirs, nil)
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.Sys)/1e6, "process-MB")
	})
	b.Run("EncodingJSON", func(b *testing.B) {
		b.SetBytes(size)
		buffer := make([]byte, 16<<20)
		for b.Loop() {
			for _, path := range files {
				decodeEachLine(b, path, buffer)
			}
		}
	})

	index := transcripts.Scan(b.Context(), dirs, nil)
	b.Run("WarmScan", func(b *testing.B) {
		for b.Loop() {
			transcripts.Scan(b.Context(), dirs, nil)
		}
	})
	b.Run("TraceEveryPlan", func(b *testing.B) {
		for b.Loop() {
			for i, path := range plans {
				index.Claude(ids[i], path)
			}
		}
	})
	b.Run("Cached", func(b *testing.B) {
		for b.Loop() {
			transcripts.Cached(dirs).Claude(ids[0], plans[0])
		}
	})
	b.Run("CachedWithLongBacklog", func(b *testing.B) {
		elsewhere := b.TempDir()
		must(b, fixture.Transcripts(elsewhere, plans[:1], 20e6))
		fresh, err := filepath.Glob(filepath.Join(elsewhere, "*", "*.jsonl"))
		must(b, err)
		for b.Loop() {
			transcripts.Cached(dirs, fresh...).Claude(ids[0], plans[0])
		}
	})
}

// decodeEachLine is the baseline, at its most favourable: it decodes three short fields.
func decodeEachLine(b *testing.B, path string, buffer []byte) {
	f, err := os.Open(path)
	must(b, err)
	defer f.Close()
	lines := bufio.NewScanner(f)
	lines.Buffer(buffer, len(buffer))
	for lines.Scan() {
		var record struct{ Slug, Cwd, Timestamp string }
		must(b, json.Unmarshal(lines.Bytes(), &record))
	}
	must(b, lines.Err())
}
