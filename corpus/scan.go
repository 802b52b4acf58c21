package corpus

import (
	"context"
	"slices"
	"time"

	"planls/analysis/lineage"
	"planls/analysis/search"
	"planls/corpus/cache"
	"planls/corpus/disk"
)

// A Scanner reads the files of many plans, open buffers over the disk. Where there are hundreds it keeps
// a sketch of each, by which a later scan passes over most of them. It is not safe for concurrent use.
type Scanner struct {
	snapshot *Snapshot
	sketches map[string]cache.Sketches // by the project's root
	added    map[string]int
}

// Scanner returns one that has read nothing. End with [Scanner.Save].
func (s *Snapshot) Scanner() *Scanner {
	return &Scanner{s, map[string]cache.Sketches{}, map[string]int{}}
}

// Scan visits, in parallel, the plans that are wanted or have no sketch yet, until the context ends.
// With no test of what is wanted it visits all. The texts are in the order
// of [plan.Plan.Files], and "" where a file has gone. They are overwritten once the visit returns.
func (sc *Scanner) Scan(ctx context.Context, plans []*lineage.Node, wanted func(i int, sketch search.Sketch) bool, visit func(i int, texts []string)) {
	const usualLargest = 256 << 10
	sketching := wanted != nil && len(plans) > few
	for _, n := range plans {
		if sketching && sc.sketches[n.Root] == nil {
			sc.sketches[n.Root] = cache.ReadSketches(sc.snapshot.Env.CacheDir, n.Root)
		}
	}
	made, versions := make([]search.Sketch, len(plans)), make([]uint64, len(plans))
	spread(ctx, len(plans), func() func(int) {
		buffer := make([]byte, usualLargest)
		return func(i int) {
			if sketching {
				versions[i] = sc.snapshot.versionOf(plans[i])
			}
			sketch := sc.sketches[plans[i].Root][versions[i]]
			if sketch != nil && !wanted(i, sketch) {
				return
			}
			texts := sc.snapshot.texts(buffer, plans[i])
			if sketch == nil && versions[i] != fleeting && !slices.Contains(texts, "") { // a read may have failed
				made[i] = search.NewSketch(texts)
			}
			visit(i, texts)
		}
	})
	for i, n := range plans {
		if made[i] != nil {
			sc.sketches[n.Root][versions[i]] = made[i]
			sc.added[n.Root]++
		}
	}
}

// fleeting is the version of a plan whose text could change while its files' stamps do not.
const fleeting = 0

// versionOf looks at the parts afresh, since a summary need not have read them.
func (s *Snapshot) versionOf(n *lineage.Node) uint64 {
	r := n.File().(*entry).read()
	stamps, lasting := []cache.Stamp{r.Stamp}, r.cacheable
	for _, part := range n.Parts {
		stamp := cache.StampAt(part)
		stamps, lasting = append(stamps, stamp), lasting && !s.IsOpen(part) && !stamp.Racy(time.Now())
	}
	if !lasting {
		return fleeting
	}
	return cache.Version(n.Path, stamps...)
}

// Save keeps the sketches of each project where they would spare a later scan more than the writing costs.
func (sc *Scanner) Save() {
	const readsPerWrite = 50
	for root, sketches := range sc.sketches {
		if sc.added[root]*readsPerWrite <= len(sketches) {
			continue
		}
		current := cache.Sketches{}
		for _, n := range sc.snapshot.graph.Plans() {
			if version := sc.snapshot.versionOf(n); sketches[version] != nil {
				current[version] = sketches[version]
			}
		}
		current.Save(sc.snapshot.Env.CacheDir, root)
	}
}

// texts reads a plan's leading file into a buffer, if it fits, and then its parts.
func (f files) texts(buffer []byte, n *lineage.Node) []string {
	texts := n.Files()
	for i, path := range texts {
		text, open := f.overlay[path]
		if !open && f.disk.Check(path) == nil {
			raw, _, _ := disk.ReadInto(buffer, path, disk.MaxSidecarBytes)
			text, buffer = disk.Decode(raw), nil
		}
		texts[i] = text
	}
	return texts
}
