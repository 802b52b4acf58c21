// Package hook answers the hook calls of coding agents' hosts. It runs around every prompt and
// tool call, so it looks at as little as it can, and no failure of its own may reach the session.
//
// The handlers see a [payload] and give a [reply], and know no host. How each host names its
// events, gives a path and takes a reply is in its [dialect].
package hook

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"planls/analysis/briefing"
	"planls/analysis/phased"
	"planls/corpus"
	"planls/corpus/config"
	"planls/corpus/private"
)

// A call is one run of the hook.
type call struct {
	payload
	env    config.Env
	corpus *corpus.Workspace
	room   int // how many more characters of context the reply can hold
}

type handler func(*call) (reply, error)

// Run reads one payload and writes the host's answer. The host's name is the one in the installed
// command, and is empty if that has none. The error is for a debug log only: to Claude Code, the
// exit status of a panic means "erase the prompt" or "deny the tool".
func Run(env config.Env, host string, in io.Reader, out io.Writer) (err error) {
	var r reply
	input := readInput(in)
	d := dialectOf(host, input)
	event := d.eventOf(input)
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
		err = errors.Join(err, writeAnswer(out, d.answer(event, r)))
	}()
	handlers := d.events[event]
	if len(handlers) == 0 {
		return nil
	}
	p := d.read(env, input)
	isIdleTool := (event == preToolUse || event == postToolUse) && len(p.written) == 0
	if d.borrower != nil && (isIdleTool || host == "" && d.borrower.HasOwnHook(env, p.cwd, event)) {
		return nil
	}
	r, err = newCall(env, p).handle(handlers)
	if phased.Disabled(env.Getenv) {
		r = reply{}
	}
	return err
}

func newCall(env config.Env, p payload) *call {
	return &call{payload: p, env: env, corpus: corpus.New(env), room: briefing.Limit}
}

// handle runs the handlers in order, and joins their replies.
func (c *call) handle(handlers []handler) (all reply, err error) {
	for _, handle := range handlers {
		r, failure := handle(c)
		c.room -= briefing.Length(r.context)
		all = reply{all.context + r.context, all.notice + r.notice, all.block + r.block, all.summary + r.summary}
		err = errors.Join(err, failure)
	}
	return all, err
}

// note is one of those that last as long as the session.
func (c *call) note(kind string) private.Note {
	return c.env.Notes().About(kind, cmp.Or(c.session, c.cwd))
}

// reminded exists once the agent has been reminded, in this turn, to log its progress.
func (c *call) reminded() private.Note { return c.note("turn") }

// pressure holds how many of the thresholds for compaction the context had reached at the last prompt.
func (c *call) pressure() private.Note { return c.note("pressure") }

func (c *call) work() corpus.Work { return c.corpus.FindWork(c.cwd, c.session) }
