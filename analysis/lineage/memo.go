package lineage

import (
	"slices"
	"sync"
	"sync/atomic"

	"planls/analysis/plan"
)

// Memos name plans by their index, since nodes belong to one graph and a memo may serve several.
// Two goroutines may work out the same entry at once, and then store the same answer.

// none is the index of no plan.
const none = -1

// An idMemo maps a plan.Key to *namesakes, for the names that several files have. It holds while
// the same files are plans.
type idMemo = sync.Map

// A linkMemo holds while no plan's parent or replacement could have changed.
type linkMemo struct {
	traces       []atomic.Pointer[plan.Trace]
	stated       []atomic.Pointer[edge] // before loops are looked for
	loops        []atomic.Uint32        // a loopState
	marking      sync.RWMutex           // held while a chain's loop states are stored
	cursorNames  lazy[map[string]int]
	implementers lazy[pointers]
	replacers    *lazy[pointers]
	indexes      *lazy[pointers] // for a plan, those that list it among their parts

	// Typing in a parent line must not cost a step for every plan, so stated and claimants are
	// shared with earlier memos, and hold for all plans but the restated.
	claimants atomic.Pointer[pointers] // for a plan, those whose stated parent it is
	restated  []int32                  // sorted
	anew      []atomic.Pointer[edge]   // what the restated state
}

// An edge is a [Link] in a memo.
type edge struct {
	to  int32
	via Via
}

func newLinkMemo(files int) *linkMemo {
	return &linkMemo{
		traces: make([]atomic.Pointer[plan.Trace], files), stated: make([]atomic.Pointer[edge], files), loops: make([]atomic.Uint32, files),
		indexes: new(lazy[pointers]), replacers: new(lazy[pointers]),
	}
}

// without keeps what does not depend on what some plans say of their parents.
func (m *linkMemo) without(restated []int32) *linkMemo {
	const mostRestated = 64
	if restated = union(m.restated, restated); len(restated) > mostRestated {
		return newLinkMemo(len(m.stated))
	}
	next := &linkMemo{
		traces: m.traces, stated: m.stated, indexes: m.indexes, replacers: m.replacers,
		loops: make([]atomic.Uint32, len(m.loops)), restated: restated, anew: make([]atomic.Pointer[edge], len(restated)),
	}
	next.claimants.Store(m.claimants.Load())
	return next
}

// statedBy is where the memo keeps a plan's stated parent.
func (m *linkMemo) statedBy(i int32) *atomic.Pointer[edge] {
	if at, found := slices.BinarySearch(m.restated, i); found {
		return &m.anew[at]
	}
	return &m.stated[i]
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
