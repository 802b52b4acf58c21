package briefing

import (
	"math"
	"strings"

	"planls/analysis/source"
)

// A CatchUp gathers the messages of earlier sessions that the plan's files may not reflect.
type CatchUp struct {
	count  int
	latest []string
}

// Add takes the next message.
func (c *CatchUp) Add(speaker, text string) {
	const mostMessages, longestMessage = 100, 300
	c.count++
	c.latest = append(c.latest[max(0, len(c.latest)+1-mostMessages):], speaker+": "+Defuse(Shorten(text, longestMessage)))
}

// Metadata says how many messages there are, and nothing of what they say.
func (c *CatchUp) Metadata() string {
	if c.count == 0 {
		return "[planls] There is nothing to catch up on.\n"
	}
	return "[planls] SESSION CATCHUP AVAILABLE: " + source.Count(c.count, "message") +
		" in earlier Claude Code sessions came after the plan's files were last written.\n"
}

// Replay is [CatchUp.Metadata] with the start of each of the latest messages.
func (c *CatchUp) Replay() string {
	return Compose(strings.TrimSpace(c.Metadata()), math.MaxInt32, Excerpt{Label: "conversation", Text: strings.Join(c.latest, "\n")})
}
