package hook

import (
	"context"
	"os"
	"slices"

	"planls/analysis/briefing"
	"planls/corpus/ops/agent"
)

func (c *call) sessionStart() (reply, error) {
	return c.restore(agent.Occasion{Own: c.resumed})
}

func (c *call) restore(on agent.Occasion) (reply, error) {
	text, err := c.agent.Restore(on, c.room)
	return reply{context: text}, err
}

func (c *call) promptSubmit() (reply, error) {
	forAgent, forUser := c.agent.CompactionReminder()
	text, err := c.agent.Restore(agent.Occasion{Prompt: true, Routine: true}, c.room-briefing.Length(forAgent))
	return reply{context: text + forAgent, notice: forUser}, err
}

func (c *call) beforeWrite() (reply, error) {
	c.agent.BeforeWrite(c.written)
	return reply{}, nil
}

func (c *call) recite() (reply, error) {
	text, err := c.agent.Recite()
	return reply{context: text}, err
}

func (c *call) postToolUse() (reply, error) {
	text, anyPlan, err := c.agent.AfterWrite(slices.Concat(c.written, []string{c.presented}), c.room)
	if !anyPlan && len(c.written) > 0 {
		text = c.agent.Reminder()
	}
	return reply{context: text}, err
}

func (c *call) preCompact() (reply, error) { return reply{summary: c.agent.CompactionRules()}, nil }

func (c *call) stop() (reply, error) {
	verdict, err := c.agent.Stop(c.continuing)
	if verdict.Block {
		return reply{block: verdict.Message}, err
	}
	return reply{notice: verdict.Message}, err
}

func (c *call) sessionEnd() (reply, error) {
	ctx, cancel := context.WithTimeout(context.Background(), agent.EndTimeout)
	defer cancel()
	return reply{}, c.agent.End(ctx, c.workspaces)
}

// Some hosts take no context at the event that gives rise to it. These handlers leave a note for
// a later event that does.

// leastRestored is the room below which a plan is not worth restoring.
const leastRestored = 2_000

// noteCompaction is for a host that has no event after a compaction.
func (c *call) noteCompaction() (reply, error) {
	c.agent.Note("compacted").Claim()
	return reply{}, nil
}

func (c *call) restoreIfCompacted() (reply, error) {
	// Of parallel writes, only one can remove the note.
	if due := !c.subagent && c.room >= leastRestored && os.Remove(string(c.agent.Note("compacted"))) == nil; !due {
		return reply{}, nil
	}
	return c.restore(agent.Occasion{Own: true})
}

// holdUntilInvocation answers a write, but keeps the answer for the next call of the model.
func (c *call) holdUntilInvocation() (reply, error) {
	var held string
	note := c.agent.Note("held")
	note.Read(&held)
	c.room -= briefing.Length(held)
	r, err := c.postToolUse()
	if r.context != "" {
		note.Write(held + r.context)
	}
	return reply{}, err
}

// releaseHeld comes before each call of the model, and restores the plan before the first of a turn.
func (c *call) releaseHeld() (r reply, err error) {
	var held string
	if note := c.agent.Note("held"); note.Read(&held) {
		note.Remove()
	}
	if room := c.room - briefing.Length(held); !c.continuing && room >= leastRestored {
		c.room = room
		r, err = c.restore(agent.Occasion{Own: true, Routine: true})
	}
	r.context += held
	return r, err
}

// endTurn is for a host whose prompts reach no handler.
func (c *call) endTurn() (reply, error) {
	c.agent.EndTurn()
	return reply{}, nil
}
