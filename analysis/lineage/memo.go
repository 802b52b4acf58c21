package lineage

import (
	"sync"
	"sync/atomic"

	"planls/analysis/plan"
)

// Memos name plans by their index, since nodes belong to one graph and a memo may serve several.
// Two goroutines may work out the same entry at once, and then store the same answer.

// none is the index of no plan.
const none = -1

// An idMemo holds while the same files are plans.
type idMemo struct {
	namesakes sync.Map // plan.Key to *namesakes, for the names that several files have
	folders   lazy[map[string]bool]
}

// A linkMemo holds while no plan's parent or replacement could have changed.
type linkMemo struct {
	traces      []atomic.Pointer[plan.Trace]
	stated      []atomic.Pointer[edge] // before loops are looked for
	loops       []atomic.Uint32        // a loopState
	marking     sync.RWMutex           // held while a chain's loop states are stored
	cursorNames lazy[map[string]int]
	family      lazy[*family]
	indexes     *lazy[map[int32][]int32] // for a plan, those that list it among their parts
}

// An edge is a [Link] in a memo.
type edge struct {
	to  int32
	via Via
}

func newLinkMemo(files int) *linkMemo {
	return &linkMemo{
		traces: make([]atomic.Pointer[plan.Trace], files), stated: make([]atomic.Pointer[edge], files), loops: make([]atomic.Uint32, files),
		indexes: new(lazy[map[int32][]int32]),
	}
}

// without keeps what does not depend on what some plans say of their parents.
func (m *linkMemo) without(restated []int32) *linkMemo {
	next := newLinkMemo(len(m.stated))
	next.traces, next.indexes = m.traces, m.indexes
	for i := range m.stated {
		next.stated[i].Store(m.stated[i].Load())
	}
	for _, i := range restated {
		next.stated[i].Store(nil)
	}
	return next
}

// A lazy value is worked out by whoever asks first.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(compute func() T) T {
	l.once.Do(func() { l.value = compute() })
	return l.value
}
