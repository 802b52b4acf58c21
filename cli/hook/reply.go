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
	summary string // for whoever summarises the conversation
}

// writeAnswer writes a string as it is, and anything else as JSON.
func writeAnswer(out io.Writer, answer any) error {
	if text, isPlain := answer.(string); isPlain {
		_, err := io.WriteString(out, text)
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(answer)
}

// A verdict keeps the agent going, unless it is zero.
type verdict struct {
	Decision string `json:"decision,omitempty"`
	Reason   string `json:"reason,omitempty"`
}

func (r reply) verdict() verdict {
	if r.block == "" {
		return verdict{}
	}
	return verdict{"block", r.block}
}

type hookSpecific struct {
	Event   string `json:"hookEventName"`
	Context string `json:"additionalContext,omitempty"`
	verdict
}

func claudeAnswer(event string, r reply) any {
	if r == (reply{summary: r.summary}) {
		return r.summary
	}
	answer := struct {
		verdict
		Notice   string       `json:"systemMessage,omitempty"`
		Specific hookSpecific `json:"hookSpecificOutput,omitzero"`
	}{verdict: r.verdict(), Notice: r.notice}
	if r.context != "" {
		answer.Specific = hookSpecific{Event: event, Context: r.context}
	}
	return answer
}

// copilotAnswer says everything twice, since their payloads do not tell the two apart: at the top
// for the command line, and in hookSpecificOutput for VS Code.
func copilotAnswer(event string, r reply) any {
	if r.context == "" && r.block == "" {
		return ""
	}
	return struct {
		verdict
		Context  string       `json:"additionalContext,omitempty"`
		Specific hookSpecific `json:"hookSpecificOutput"`
	}{r.verdict(), r.context, hookSpecific{event, r.context, r.verdict()}}
}

func cursorAnswer(_ string, r reply) any {
	return struct {
		Context  string `json:"additional_context,omitempty"`
		FollowUp string `json:"followup_message,omitempty"`
	}{r.context, r.block}
}

func antigravityAnswer(_ string, r reply) any {
	if r.context == "" {
		return struct{}{}
	}
	return map[string]any{"injectSteps": []map[string]string{{"ephemeralMessage": r.context}}}
}
