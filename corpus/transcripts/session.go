package transcripts

import (
	"slices"
	"strings"
	"time"

	"planls/analysis/naming"
	"planls/analysis/plan"
)

// These limits keep the cache small whatever was pasted into a prompt or listed by a tool.
const (
	maxMentions = 512
	maxTallied  = 256
)

// A session is one conversation, as far as one file tells of it.
type session struct {
	Slug       string
	Start, End instant

	Prompted bool // the first prompt has been seen, even if it mentions nothing
	PromptAt instant
	Prompt   []plan.Mention

	Launch string // the first working directory
	Cwds   tally  // every working directory
	Paths  tally  // what tools were given, gathered only where Launch names no project
}

// include widens the session's span to take in an instant.
func (s *session) include(at instant) {
	if at.before(s.Start) {
		s.Start = at
	}
	s.End = max(s.End, at)
}

func (s *session) setPrompt(text string, at instant) {
	mentions := naming.Mentions(text)
	s.Prompted, s.PromptAt, s.Prompt = true, at, slices.Clone(mentions[:min(len(mentions), maxMentions)])
}

// joined gives the session that s and other, from two files, are parts of.
func (s session) joined(other session) *session {
	if other.Launch != "" && (s.Launch == "" || other.Start.before(s.Start)) {
		s.Launch = other.Launch
	}
	if other.PromptAt.before(s.PromptAt) {
		s.PromptAt, s.Prompt = other.PromptAt, other.Prompt
	}
	s.include(other.Start)
	s.include(other.End)
	s.Cwds, s.Paths = slices.Concat(s.Cwds, other.Cwds), slices.Concat(s.Paths, other.Paths)
	return &s
}

// A tally counts how often each path came up.
type tally []pathCount

type pathCount struct {
	Path  string
	Count int
}

func (t *tally) add(path string) {
	if i := slices.IndexFunc(*t, func(c pathCount) bool { return c.Path == path }); i >= 0 {
		(*t)[i].Count++
	} else if len(*t) < maxTallied {
		*t = append(*t, pathCount{strings.Clone(path), 1})
	}
}

// An instant counts microseconds since 1970. Zero means unknown.
type instant int64

// parseInstant reads an ISO 8601 time. One without a zone is in UTC.
func parseInstant(text string) instant {
	for _, layout := range [...]string{time.RFC3339, "2006-01-02T15:04:05"} {
		if t, err := time.Parse(layout, text); err == nil {
			return instant(max(t.UnixMicro(), 0))
		}
	}
	return 0
}

// before orders instants, with the unknown last.
func (i instant) before(other instant) bool {
	return i != 0 && (other == 0 || i < other)
}

func (i instant) time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.UnixMicro(int64(i)).UTC()
}
