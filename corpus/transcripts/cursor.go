package transcripts

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

func (t *transcript) absorbCursor(record gjson.Result) {
	s, message := t.session(""), record.Get("message")
	if !s.Prompted && record.Get("role").Str == "user" {
		if text, ok := messageText(message); ok {
			s.setPrompt(insideTag(text, "user_query"), 0)
		}
	}
	for tool, input := range toolCalls(message) {
		if tool == "CreatePlan" {
			if name := digestOf(input.Get("name").Str); !slices.Contains(t.Plans, name) {
				t.Plans = append(t.Plans, name)
			}
		}
		for _, key := range [...]string{"path", "target_directory", "file_path"} {
			t.findWorkspace(absolute(input.Get(key).Str))
		}
	}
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
