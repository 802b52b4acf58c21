package lineage

import (
	"slices"
	"sync/atomic"
)

// Each keystroke makes a graph. With its files and nodes in pages, it copies one page and not
// a pointer for every plan.
const pageSize = 128

// filePages share the pages that an edit has not touched.
type filePages [][]File

func (p filePages) at(i int32) File { return p[i/pageSize][i%pageSize] }

// replace changes a copy of the file's page.
func (p filePages) replace(i int32, f File) {
	page := slices.Clone(p[i/pageSize])
	page[i%pageSize], p[i/pageSize] = f, page
}

// nodePages makes a page when a node in it is first asked for.
type nodePages []atomic.Pointer[[pageSize]atomic.Pointer[Node]]

func (p nodePages) slot(i int32) *atomic.Pointer[Node] {
	page := &p[i/pageSize]
	if page.Load() == nil {
		page.CompareAndSwap(nil, new([pageSize]atomic.Pointer[Node]))
	}
	return &page.Load()[i%pageSize]
}
