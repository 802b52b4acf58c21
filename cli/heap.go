package cli

import (
	"runtime/debug"
)

// ballast is never touched, so it counts towards the heap without taking up memory.
var ballast []byte //nolint:unused // being kept is its whole use

// tuneCollector gives the heap a fixed headroom. Reading plans makes much garbage and keeps
// little, so by default a small corpus is collected too often and a large one takes twice the
// memory it needs.
func tuneCollector() {
	ballast = make([]byte, 64<<20)
	debug.SetGCPercent(40)
	debug.SetMemoryLimit(400 << 20) // a soft limit, which only the densest of plans come near
}
