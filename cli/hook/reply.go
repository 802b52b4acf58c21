package hook

import (
	"encoding/json"
	"io"
)

// A reply is all that a hook can say. It has no way to allow or deny a tool, or to reject a prompt.
type reply struct {
	context string // for the model
	notice  string // for the user
	block   string // why the agent may not stop
	plain   string // for the one event that takes no JSON
}

type claudeOutput struct {
	Decision      string        `json:"decision,omitempty"`
	Reason        string        `json:"reason,omitempty"`
	SystemMessage string        `json:"systemMessage,omitempty"`
	Specific      claudeContext `json:"hookSpecificOutput,omitzero"`
}

type claudeContext struct {
	Event   string `json:"hookEventName"`
	Context string `json:"additionalContext"`
}

func (r reply) write(out io.Writer, to payload) error {
	switch {
	case to.host != claudeCode:
		r = reply{plain: "{}\n"} // they insist on JSON, and document no way to reach the model
	case r == reply{}:
		return nil
	}
	if r.plain != "" {
		_, err := io.WriteString(out, r.plain)
		return err
	}
	output := claudeOutput{Reason: r.block, SystemMessage: r.notice}
	if r.block != "" {
		output.Decision = "block"
	}
	if r.context != "" {
		output.Specific = claudeContext{to.event, r.context}
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(output)
}
