package transcripts

import (
	"strings"

	"github.com/tidwall/gjson"
)

// A claudeRecord holds the top-level fields of one line. The same keys turn up inside tool
// results, so they cannot be found by searching the text.
type claudeRecord struct {
	kind, slug string
	cwd        string // portable and absolute, or empty
	at         instant
	message    gjson.Result
}

func parseClaudeRecord(record gjson.Result) claudeRecord {
	var r claudeRecord
	for key, value := range record.AllRaw() {
		switch key {
		case "type":
			r.kind = gjson.Parse(value).Str
		case "slug":
			r.slug = gjson.Parse(value).Str
		case "cwd":
			r.cwd = absolute(gjson.Parse(value).Str)
		case "timestamp":
			r.at = parseInstant(gjson.Parse(value).Str)
		case "message":
			r.message = gjson.Parse(value)
		}
	}
	return r
}

func (t *transcript) absorbClaude(record gjson.Result, home home) {
	r := parseClaudeRecord(record)
	if t.Slug == "" && r.slug != "" {
		// Records without a slug stand as a session only in a file that has no other.
		t.Slug, t.Sessions = strings.Clone(r.slug), nil
	}
	if t.Format == claude && (r.slug != "" || t.Slug == "") {
		t.session(r.slug).absorbClaude(r, home)
	}
	if r.kind != "user" && r.at != 0 && strings.Contains(r.message.Raw, markdown) {
		for tool, input := range toolCalls(r.message) {
			t.absorbTouches(tool, input, r, home)
		}
	}
}

func (s *session) absorbClaude(r claudeRecord, home home) {
	s.include(r.at)
	if r.kind == "user" && r.slug != "" && r.at.before(s.PromptAt) {
		if text, ok := messageText(r.message); ok {
			s.setPrompt(text, r.at)
		}
	}
	if r.cwd != "" {
		s.Cwds.add(r.cwd)
		if s.Launch == "" {
			s.Launch = strings.Clone(r.cwd)
		}
	}
	if r.kind != "user" && home.is(s.Launch) {
		for _, input := range toolCalls(r.message) {
			eachString(input, 0, func(text string) { home.eachPathIn(text, s.Paths.add) })
		}
	}
}

func (t *transcript) absorbTouches(tool string, input gjson.Result, r claudeRecord, home home) {
	note := func(path string) {
		t.addTouch(touch{
			Path:    home.pathDigest(path, r.cwd),
			First:   r.at,
			Count:   1,
			Created: tool == "Write",
			Worked:  tool != "Read",
		})
	}
	switch tool {
	case "Read", "Write", "Edit", "MultiEdit", "NotebookEdit":
		for _, key := range [...]string{"file_path", "notebook_path", "path"} {
			if path := input.Get(key).Str; strings.HasSuffix(path, markdown) {
				note(path)
			}
		}
	case "Agent", "Task":
		eachString(input, 0, func(text string) { eachMarkdownPath(text, note) })
	}
}
