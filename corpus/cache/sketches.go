package cache

import (
	"encoding/binary"
	"hash/fnv"
)

// Sketches are what a search has learnt of a project's plans, by [Version]. They have a file of
// their own, so that no other command pays for them.
type Sketches map[uint64][]byte

func sketchFile(dir, root string) Value[Sketches] { return ValueOf[Sketches](dir, root, "sketches") }

// Version stands for the texts of a plan's files.
func Version(path string, stamps ...Stamp) uint64 {
	data := append(make([]byte, 0, 256), path...)
	for _, s := range stamps {
		for _, n := range [...]int64{s.Size, s.Modified, s.Changed, int64(s.File)} {
			data = binary.LittleEndian.AppendUint64(data, uint64(n))
		}
	}
	hash := fnv.New64a()
	_, _ = hash.Write(data) // it cannot fail
	return hash.Sum64()
}

// ReadSketches reads those of a project, or with an empty root those of the user's own folders.
func ReadSketches(dir, root string) Sketches {
	if sketches := sketchFile(dir, root).Read(); sketches != nil {
		return sketches
	}
	return Sketches{}
}

// Save replaces a project's sketches.
func (s Sketches) Save(dir, root string) { sketchFile(dir, root).Write(s) }
