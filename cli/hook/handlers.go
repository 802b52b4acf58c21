package hook

import (
	"context"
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
