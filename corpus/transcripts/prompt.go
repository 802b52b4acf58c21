package transcripts

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// handover opens the session that Claude Code starts when a plan is approved with a cleared
// context. That session keeps the slug of the one that wrote the plan.
const handover = "Implement the following plan"

// notTyped open the user records that Claude Code writes by itself.
var notTyped = []string{"<command-name>", "<local-command-", "<bash-", "[Request interrupted by user"}

// typedPrompt is the text of a user record, if that is something the user asked of the agent.
func typedPrompt(record, message gjson.Result) (text string, ok bool) {
	for range blocks(message.Get("content"), "tool_result") {
		return "", false
	}
	if record.Get("isMeta").Bool() || record.Get("isSidechain").Bool() || record.Get("isCompactSummary").Bool() {
		return "", false
	}
	text, ok = messageText(message)
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "<command-name>/plan<") { // the one built-in command that takes a prompt
		text = insideTag(text, "command-args")
		ok = text != ""
	}
	return text, ok && !slices.ContainsFunc(notTyped, func(opening string) bool { return strings.HasPrefix(text, opening) })
}
