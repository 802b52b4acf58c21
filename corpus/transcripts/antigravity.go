package transcripts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

func (t *transcript) absorbAntigravity(record gjson.Result, home home) {
	s := t.session("")
	s.include(parseInstant(record.Get("created_at").Str))
	if !s.Prompted && record.Get("type").Str == "USER_INPUT" {
		if content := record.Get("content"); content.Type == gjson.String {
			s.setPrompt(insideTag(content.Str, "USER_REQUEST"), 0)
		}
	}
	for call := range record.Get("tool_calls").Values() {
		tool, args := call.Get("name").Str, call.Get("args")
		if slices.Contains([]string{"write_file", "edit_file", "write_to_file"}, tool) || strings.HasSuffix(tool, "replace_file_content") {
			t.addWorked(cmp.Or(pathArgument(args, "TargetFile"), pathArgument(args, "Path")), s.End)
		}
		if s.Launch != "" && !home.is(s.Launch) {
			continue
		}
		if cwd := pathArgument(args, "Cwd"); s.Launch == "" && !within(cwd, string(home)+"/.gemini") {
			s.Launch = strings.Clone(cwd)
		}
		for _, key := range [...]string{"Path", "TargetFile", "AbsolutePath"} {
			if path := pathArgument(args, key); home.holds(path) {
				s.Paths.add(path)
			}
		}
	}
}

// pathArgument reads an absolute path, which some versions encode as JSON a second time.
func pathArgument(args gjson.Result, key string) string {
	text := args.Get(key).Str
	if strings.HasPrefix(text, `"`) && gjson.Valid(text) {
		text = gjson.Parse(text).Str
	}
	return absolute(text)
}
