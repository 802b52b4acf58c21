package cli

import "runtime/debug"

// ballast is never touched, so it counts towards the heap without taking up memory.
var ballast []byte //nolint:unused // being kept is its whole use

// tuneCollector lets the heap grow by 8 MiB and a fifth between collections. Reading plans makes
// much garbage and keeps little, so by default a small corpus is collected too often and a large
// one takes twice the memory it needs.
func tuneCollector() {
	ballast = make([]byte, 40<<20)
	debug.SetGCPercent(20)
}
