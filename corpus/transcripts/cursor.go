package transcripts

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

func (t *transcript) absorbCursor(record gjson.Result, home home) {
	s, message := t.session(""), record.Get("message")
	if record.Get("role").Str == "user" {
		text, ok := messageText(message)
		preamble, _, _ := strings.Cut(text, "<user_query>")
		s.include(parseCursorTime(insideTag(preamble, "timestamp")))
		if ok && !s.Prompted {
			s.setPrompt(insideTag(text, "user_query"), 0)
		}
	}
	for tool, input := range toolCalls(message) {
		if tool == "CreatePlan" {
			if name := digestOf(input.Get("name").Str); !slices.Contains(t.Plans, name) {
				t.Plans = append(t.Plans, name)
			}
		}
		if slices.Contains([]string{"Write", "Edit", "MultiEdit", "StrReplace"}, tool) {
			t.addWorked(home.resolve(cmp.Or(input.Get("path").Str, input.Get("file_path").Str), ""), s.End)
		}
		for _, key := range [...]string{"path", "target_directory", "file_path"} {
			t.findWorkspace(absolute(input.Get(key).Str))
		}
	}
}

// parseCursorTime reads the time that opens a prompt: "Monday, Jan 4, 2027, 1:05 PM (UTC+5:30)".
func parseCursorTime(text string) instant {
	clock, zone, _ := strings.Cut(strings.TrimSpace(text), "(UTC")
	hours, minutes, _ := strings.Cut(strings.TrimSuffix(zone, ")"), ":")
	offset, err := time.ParseDuration(cmp.Or(hours, "0") + "h" + cmp.Or(minutes, "0") + "m")
	if err != nil || zone == "" {
		return 0
	}
	clock = strings.Join(strings.Fields(clock), " ") // the space before PM may be a narrow one
	for _, layout := range [...]string{"Monday, Jan 2, 2006, 3:04 PM", "Monday, January 2, 2006, 3:04 PM"} {
		if at, err := time.Parse(layout, clock); err == nil {
			return instant(max(at.Add(-offset).UnixMicro(), 0))
		}
	}
	return 0
}

// findWorkspace looks among a path and its ancestors for the directory that Cursor had open,
// which it records only as the flattened name of the transcript's folder.
func (t *transcript) findWorkspace(path string) {
	if path == "" || len(t.Folders) > 1 {
		return
	}
	workspace := ancestorName(t.Path, 3)
	for dir := range ancestors(path) {
		if flattensTo(dir, workspace) && !slices.Contains(t.Folders, dir) {
			t.Folders = append(t.Folders, strings.Clone(dir))
		}
	}
	s := t.session("")
	s.Launch = ""
	if len(t.Folders) == 1 {
		s.Launch = t.Folders[0]
	}
}

func flattensTo(dir, name string) bool {
	if hasDrive(dir) {
		// The drive's colon may have become a dash or been dropped.
		return strings.EqualFold(flatten(dir), name) || strings.EqualFold(flatten(dir[:1]+dir[2:]), name)
	}
	return flatten(dir) == name
}

func flatten(dir string) string { return strings.TrimLeft(dashed(dir), "-") }
