package cache

import (
	"encoding/binary"
	"hash/fnv"
	"io"
)

// Sketches are what a search has learnt of a project's plans, by [Version]. They have a file of
// their own, so that no other command pays for them.
type Sketches map[uint64][]byte

func sketchFile(dir, root string) Value[Sketches] { return ValueOf[Sketches](dir, root, "sketches") }

// Version stands for the texts of a plan's files.
func Version(path string, stamps ...Stamp) uint64 {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, path) // a hash cannot fail
	_ = binary.Write(hash, binary.LittleEndian, stamps)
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
