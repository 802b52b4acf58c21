// Package hook answers the hook calls of coding agents' hosts. It runs around every prompt and
// tool call, so it looks at as little as it can, and no failure of its own may reach the session.
package hook

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"planls/analysis/phased"
	"planls/corpus"
	"planls/corpus/config"
	"planls/corpus/private"
)

// The events, as the hosts name them.
const (
	sessionStart = "SessionStart"
	promptSubmit = "UserPromptSubmit"
	preToolUse   = "PreToolUse"
	postToolUse  = "PostToolUse"
	preCompact   = "PreCompact"
	stop         = "Stop"
	sessionEnd   = "SessionEnd"
	cursorStop   = "stop"
)

// A call is one run of the hook.
type call struct {
	payload
	env    config.Env
	corpus *corpus.Corpus
}

// Run reads one payload and writes the host's answer. The error is for a debug log only: to
// Claude Code, the exit status of a panic means "erase the prompt" or "deny the tool".
func Run(env config.Env, in io.Reader, out io.Writer) (err error) {
	var p payload
	var r reply
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
		err = errors.Join(err, r.write(out, p))
	}()
	p = readPayload(in)
	handle := handlerFor(p.event)
	if handle == nil {
		return nil
	}
	c := &call{payload: p, env: env, corpus: corpus.New(env)}
	c.cwd, c.session = env.Expand(cmp.Or(p.cwd, ".")), cmp.Or(p.session, env.Getenv("PWF_SESSION_ID"))
	r, err = handle(c)
	if phased.Disabled(env.Getenv) {
		r = reply{}
	}
	return err
}

func handlerFor(event string) func(*call) (reply, error) {
	switch event {
	case sessionStart:
		return (*call).sessionStart
	case promptSubmit:
		return (*call).promptSubmit
	case preToolUse:
		return (*call).preToolUse
	case postToolUse:
		return (*call).postToolUse
	case preCompact:
		return (*call).preCompact
	case stop:
		return (*call).stop
	case sessionEnd, cursorStop:
		return (*call).sessionEnd
	}
	return nil
}

// reminded exists once the agent has been reminded, in this turn, to log its progress.
func (c *call) reminded() private.Note { return c.env.Notes().About("turn", cmp.Or(c.session, c.cwd)) }

// pressure holds how many of the thresholds for compaction the context had reached at the last prompt.
func (c *call) pressure() private.Note { return c.env.Notes().About("pressure", c.session) }

func (c *call) work() corpus.Work { return c.corpus.FindWork(c.cwd, c.session) }
