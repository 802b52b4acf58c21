package transcripts

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A claudeRecord holds the top-level fields of one line. The same keys turn up inside tool
// results, so they cannot be found by searching the text.
type claudeRecord struct {
	kind, slug, id string
	cwd            string // portable and absolute, or empty
	at             instant
	message        gjson.Result
}

func parseClaudeRecord(record gjson.Result) claudeRecord {
	var r claudeRecord
	for key, value := range record.AllRaw() {
		switch key {
		case "type":
			r.kind = gjson.Parse(value).Str
		case "slug":
			r.slug = gjson.Parse(value).Str
		case "sessionId":
			r.id = gjson.Parse(value).Str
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
	if r.id != "" && r.id != t.ID {
		t.ID = strings.Clone(r.id)
	}
	if t.Slug == "" && r.slug != "" {
		t.Slug = strings.Clone(r.slug)
		if len(t.Sessions) > 0 { // a session is given its slug only after its first prompt
			t.Sessions[0].Slug = t.Slug
		}
	}
	if t.Format == claude {
		if r.slug == "" && len(t.Sessions) > 0 {
			r.slug = t.Sessions[len(t.Sessions)-1].Slug
		}
		s := t.session(r.slug)
		s.absorbClaude(r, home)
		if r.kind == "user" && r.at.before(s.PromptAt) {
			t.absorbPrompt(s, record, r)
		}
	}
	if r.kind != "user" && r.at != 0 && strings.Contains(r.message.Raw, markdown) {
		for tool, input := range toolCalls(r.message) {
			t.absorbTouches(tool, input, r, home)
		}
	}
}

func (t *transcript) absorbPrompt(s *session, record gjson.Result, r claudeRecord) {
	text, ok := typedPrompt(record, r.message)
	if !ok {
		return
	}
	if strings.HasPrefix(text, handover) && len(t.Sessions) == 1 {
		t.Handover, text = r.at, "" // the rest is the plan, not what prompted it
	}
	s.setPrompt(text, r.at)
}

func (s *session) absorbClaude(r claudeRecord, home home) {
	s.include(r.at)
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
				if tool != "Read" {
					t.addWorked(home.resolve(path, r.cwd), r.at)
				}
			}
		}
	case "Agent", "Task":
		eachString(input, 0, func(text string) {
			eachMarkdownPath(text, func(guess string) {
				note(guess)
				// Only a guess that names a file is sure to hold no words of the prompt.
				if path := home.resolve(guess, r.cwd); filepath.IsAbs(path) && isFile(path) {
					t.addWorked(path, r.at)
				}
			})
		})
	}
}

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
