package status

// A clause is a stretch of a status phrase between two marks of punctuation. Word order differs
// between languages, and "pending implementation" is "implementation pending", so it keeps
// only which senses occur.
type clause struct {
	head    sense // of the known words that open it
	all     sense // of all its words
	foreign bool  // an unknown word ends the head, as in "complete rewrite"
	hedged  bool  // some word in it says that work is left
	dated   bool  // a fraction follows the state, and may be a day: "done 3/10"
	choice  bool  // a bar or a slash follows
}

func clausesOf(value string) []clause {
	var clauses []clause
	var c clause
	inHead, denied := true, false
	for _, term := range append(scan(value), stop) {
		if term.has(stop) {
			// A bare subject or date belongs to what follows, as in "Phase 1: done".
			if bare := inHead && c.all&^(work|part|parts|paper|project|itself|number|filler|article) == 0; !bare || len(clauses) > 0 && c.all != 0 {
				c.choice = term.has(choice)
				clauses, c = append(clauses, c), clause{}
			}
			inHead, denied = true, false
			continue
		}
		switch {
		case !inHead:
		case term == 0, c.head&done == finished && term.has(article|work): // "complete the parser" is an order
			inHead, c.foreign = false, true
		case term.has(link), c.head.has(done) && term.has(waiting|negated|ready):
			inHead = false
		default:
			c.dated = c.dated || term.has(fraction) && c.head.has(done)
			c.head |= term
		}
		// "Not merged" leaves work, and "nothing left" does not.
		c.hedged = c.hedged || term.has(reserved) && !denied || denied && term.has(done|begun|aside)
		c.all |= term
		denied = term.has(negated) || denied && term.has(filler|whole|work|parts)
	}
	return clauses
}

// isOfAPart reports whether the subject is like "phase 2" or "three tasks".
func (s sense) isOfAPart() bool {
	return s.has(part) && !s.has(whole) || s.has(parts) && s.has(number) && !s.has(whole)
}

// status is what the clause says by itself, or no answer.
func (c clause) status() Status {
	h := c.head &^ (filler | article | project)
	switch {
	case h.has(replaced):
		return Superseded.unless(h.has(negated|partly|waiting|paper) || h.isOfAPart())
	case h.has(none | some):
		return c.share()
	case h.has(paper) && !h.has(built|shipped|ready|waiting):
		return NotStarted.unless(!h.has(unstarted) || h.has(negated))
	case h.has(negated) && h.has(whole) && h.has(done):
		return Partial.unless(!h.has(built))
	case h.has(negated):
		return NotStarted.unless(!h.has(built|begun|work) || h.has(finished|ready|reserved) || h.isOfAPart())
	case h.has(waiting | ready):
		bare := h&^(reserved|number|whole|parts) == waiting && !c.foreign
		return NotStarted.unless(!bare && !h.has(work|built) || h.has(paper|finished) || h.isOfAPart())
	case h.has(partly), h.has(begun) && !h.has(done):
		return Partial.unless(!h.has(done|begun) && h != partly|reserved || h.has(unstarted))
	case h.has(unstarted):
		return NotStarted.unless(h.isOfAPart() || h.has(built|shipped) || h.has(done) && h.has(work|parts))
	case h.has(done) && h.isOfAPart():
		return Partial.unless(!h.has(number))
	case h.has(done):
		// "Plan complete" is what agents say on having written one.
		return Complete.unless(c.foreign || h.has(paper) || h.has(itself) && !h.has(built|shipped|work|parts))
	}
	return Complete.unless(h != whole|number || c.foreign) // 100%
}

func (c clause) share() Status {
	h := c.head
	counted := h.has(done|begun|parts|work) || !h.has(fraction|part) && !c.foreign
	switch {
	case !counted, h.has(paper), c.dated && !h.has(parts|part):
		return ""
	case h.has(none) && !h.has(begun):
		return NotStarted
	}
	return Partial
}

// finishesAPart reports whether the clause is like "phase 1 done".
func (c clause) finishesAPart() bool { return c.head.isOfAPart() && c.status() == Partial }

// leavesAPart reports whether the clause is like "partially", "80%" or "phase 3 pending".
func (c clause) leavesAPart() bool {
	counts := c.head.has(some) && !c.head.has(fraction) && !c.foreign && !c.head.has(paper)
	return counts || c.head == partly|reserved && !c.foreign || c.head.isOfAPart() && c.hedged
}

// narrows reports whether the clause limits a claim straight before it, as "(phase 1)",
// "(design)", ": 3/10" and ": no" do.
func (c clause) narrows() bool {
	return c.head.isOfAPart() || c.head.has(paper|unstarted) && !c.head.has(done|aside) ||
		c.head.has(some) || !c.foreign && (c.head.has(none) || c.all == negated)
}

// isPreliminary reports whether the clause leaves the verdict to a later one, as "Approved" and
// "Design complete" do.
func (c clause) isPreliminary() bool {
	return c.head.has(aside|paper|itself) && !c.head.has(replaced|built|shipped|begun|work|parts) &&
		(!c.head.has(unstarted) || c.head.has(done))
}

// isAboutAPiece tells "frontend pending" from "implementation pending" and "review pending".
func (c clause) isAboutAPiece() bool { return !c.all.has(work | paper | itself) }

func (s Status) unless(doubt bool) Status {
	if doubt {
		return ""
	}
	return s
}
