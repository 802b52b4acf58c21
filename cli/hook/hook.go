// Package hook answers the hook calls of coding agents' hosts. It translates them for package
// agent, and no failure of its own may reach the session.
//
// The handlers see a [payload] and give a [reply], and know no host. How each host names its
// events, gives a path and takes a reply is in its [dialect].
package hook

import (
	"errors"
	"fmt"
	"io"

	"planls/analysis/briefing"
	"planls/corpus/config"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

// A call is one run of the hook.
type call struct {
	payload
	agent *agent.Session
	room  int // how many more characters of context the reply can hold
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
	r, err = newCall(ops.New(env), p).handle(handlers)
	if agent.Muted(env) {
		r = reply{}
	}
	return err
}

func newCall(w *ops.Workspace, p payload) *call {
	s := agent.New(w, p.cwd, p.session)
	s.Transcript, s.Subagent, s.HostRoot = p.transcript, p.subagent, p.project
	return &call{payload: p, agent: s, room: briefing.Limit}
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
