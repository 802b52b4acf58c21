package hook

import (
	"planls/analysis/briefing"
	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/corpus"
	"planls/corpus/transcripts"
)

func (c *call) sessionStart() (reply, error) {
	w := c.work()
	text, err := c.restore(w, w.Log(), c.room)
	return reply{context: text}, err
}

func (c *call) promptSubmit() (reply, error) {
	w := c.work()
	r := c.compactionReminder(w)
	text, err := c.restore(w, nil, c.room-briefing.Length(r.context))
	r.context = text + r.context
	return r, err
}

// restore begins a turn.
func (c *call) restore(w corpus.Work, log *plan.Parsed, limit int) (string, error) {
	c.reminded().Remove()
	task, err := w.Task()
	warning := ""
	if task != nil && briefing.Withheld(task, w.Files()) == "" && !task.Modes.With(c.env.Getenv).Unguarded {
		warning = c.regression(task)
	}
	return warning + w.Context(task, log, limit-briefing.Length(warning)), err
}

// regression compares a plan with how it last stood, and so warns only once of each loss.
func (c *call) regression(task *phased.Task) string {
	var before briefing.Headway
	note, now := c.env.Notes().About("headway", task.Plan().Path), briefing.HeadwayOf(task.Plan().Plan)
	note.Read(&before)
	if before != now {
		note.Write(now)
	}
	return briefing.Regression(before, now)
}

func (c *call) compactionReminder(w corpus.Work) (r reply) {
	if c.session == "" || w.Log() == nil {
		return r
	}
	tokens, known := transcripts.ContextSize(c.transcript)
	if !known {
		return r
	}
	before, now := 0, briefing.Pressure(tokens, c.env.Getenv)
	c.pressure().Read(&before)
	if before != now {
		c.pressure().Write(now) // also when it falls, so that a compaction arms the reminder again
	}
	if now > before {
		r.context, r.notice = briefing.CompactionReminder(tokens)
	}
	return r
}

func (c *call) preCompact() (reply, error) {
	if paths := c.work().Paths(); len(paths) > 0 {
		return reply{summary: briefing.CompactionRules(paths...)}, nil
	}
	return reply{}, nil
}
