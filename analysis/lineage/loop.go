package lineage

// A loopState says what became of a plan's stated parent once loops were looked for.
type loopState = uint32

const (
	unsettled loopState = iota
	noLoop
	inLoop
	cut // its parent is a guess that would close a loop, and is disregarded
)

// InLoop reports whether the plan's chain of parents returns to it, in two steps or more.
func (n *Node) InLoop() bool { return n.settle() == inLoop }

// settle walks up from a plan until it meets one already settled, and marks any loop on the way.
func (n *Node) settle() loopState {
	// Before every plan is read, one plan's answer must not wait for a whole chain.
	const longestEarlyLoop = 64
	g, loops := n.graph, n.graph.links.loops
	if state := loops[n.i].Load(); state != unsettled {
		return state
	}
	var chain []int32
	position, states := map[int32]int{}, map[int32]loopState{}
	for at := n.i; at != none && !g.isSettled(at); at = g.node(at).stated().to {
		if first, seen := position[at]; seen {
			g.markLoop(chain[first:], states)
			break
		}
		if g.stage < Complete && len(chain) == longestEarlyLoop {
			return noLoop
		}
		position[at], states[at], chain = len(chain), noLoop, append(chain, at)
	}
	// Another goroutine must not meet a loop of which only some members are marked.
	g.links.marking.Lock()
	defer g.links.marking.Unlock()
	for at, state := range states {
		loops[at].CompareAndSwap(unsettled, state)
	}
	return loops[n.i].Load()
}

// markLoop opens a loop at its weakest guess, or the first of those. One that only a passing mention closes is no loop.
func (g *Graph) markLoop(loop []int32, states map[int32]loopState) {
	weakest, weakestVia := int32(none), ViaFileName
	for _, i := range loop {
		if via := min(g.node(i).stated().via, ViaPrompt); via > weakestVia || via == weakestVia && (weakest == none || i < weakest) {
			weakest, weakestVia = i, via
		}
	}
	if weakest != none {
		states[weakest] = cut
	} else if len(loop) > 1 {
		for _, i := range loop {
			states[i] = inLoop
		}
	}
}

func (g *Graph) isSettled(i int32) bool {
	g.links.marking.RLock()
	defer g.links.marking.RUnlock()
	return g.links.loops[i].Load() != unsettled
}
