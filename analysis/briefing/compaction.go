package briefing

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Pressure counts the thresholds that a context of so many tokens has reached.
func Pressure(tokens int, getenv func(string) string) int {
	threshold := cmp.Or(Number(getenv("CONTEXT_REMIND_TOKENS"), 0), 150_000)
	step := cmp.Or(Number(getenv("CONTEXT_REMIND_STEP"), 0), 100_000)
	if tokens < threshold {
		return 0
	}
	return 1 + (tokens-threshold)/step
}

// Number reads a text that is all digits.
func Number(text string, otherwise int) int {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return otherwise
	}
	return int(n)
}

// CompactionReminder is what each side is told when the [Pressure] rises. Only the user can compact.
func CompactionReminder(tokens int) (forAgent, forUser string) {
	size := fmt.Sprintf("[planls] The context holds about %dk tokens. ", (tokens+500)/1000)
	return size + "The place to compact is between two tasks or groups: once the group in hand is finished and the " +
			"progress log is up to date, the user expects to be asked for /compact before more work starts.\n",
		size + "Run /compact once the current group of steps is finished."
}

// CompactionRules tell whoever summarises a conversation what the files at the paths make needless.
func CompactionRules(paths ...string) string {
	return "The plan and its progress are kept in " + Defuse(strings.Join(paths, " and ")) + `, and will be shown again after this summary.
Write no more than it takes to carry on, and state only what the conversation shows.

Keep:
- what the user wants, and each decision, correction and preference of theirs
- the steps still open, and exactly what comes next
- the paths of the files being worked on
- errors not yet solved, quoted exactly
- commands that were seen to work
- one line for each approach that failed
- questions still waiting for an answer

Drop:
- source code, diffs and other contents of files
- finished steps, which the plan records
- output of tools, searches and logs
- the hunt for a bug that is now fixed, unless its cause could come back
- pages that were read, but for their address and what they settled
- anything that a skill or CLAUDE.md says
- commentary, and exploring that led nowhere
`
}
