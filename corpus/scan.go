package corpus

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"planls/analysis/lineage"
	"planls/corpus/disk"
)

// Scan reads the files of many plans in parallel, open buffers over the disk. The texts are in the order
// of [plan.Plan.Files], and "" where a file has gone. They are overwritten once the call returns.
func (s *Snapshot) Scan(ctx context.Context, plans []*lineage.Node, visit func(i int, texts []string)) error {
	const usualLargest = 256 << 10
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(plans)) {
		workers.Go(func() {
			buffer, texts := make([]byte, usualLargest), []string{}
			for i := int(next.Add(1) - 1); i < len(plans) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				texts = append(texts[:0], s.textInto(buffer, plans[i].Path))
				for _, part := range plans[i].Parts {
					texts = append(texts, s.textInto(nil, part))
				}
				visit(i, texts)
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}

func (f files) textInto(buffer []byte, path string) string {
	if text, open := f.overlay[path]; open || f.disk.Check(path) != nil {
		return text
	}
	raw, _, _ := disk.ReadInto(buffer, path, disk.MaxSidecarBytes)
	return disk.Decode(raw)
}
