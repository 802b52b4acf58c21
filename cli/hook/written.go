package hook

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// toolCall is the name and the arguments of the tool that an event is about.
func toolCall(in input) (tool string, args gjson.Result) {
	if call := in["toolCall"]; call.Exists() {
		return call.Get("name").Str, call.Get("args")
	}
	args = in.get("tool_input", "toolArgs")
	if args.Type == gjson.String && json.Valid([]byte(args.Str)) { // Copilot encodes them twice
		args = gjson.Parse(args.Str)
	}
	return in.get("tool_name", "toolName").Str, args
}

// filesWritten lists the paths in the arguments of a tool that writes.
func filesWritten(args gjson.Result) []string {
	paths := patched(args.Str)
	for key, value := range args.Map() {
		switch key {
		case "file_path", "filePath", "path", "Path", "TargetFile", "files":
			for _, path := range value.Array() {
				paths = append(paths, path.Str)
			}
		case "replacements":
			for _, replacement := range value.Array() {
				paths = append(paths, replacement.Get("filePath").Str)
			}
		case "command", "input", "patch":
			if value.Str == "view" { // Copilot's str_replace_editor also reads
				return nil
			}
			paths = append(paths, patched(value.Str)...)
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// patched lists the files that an apply_patch text leaves written, from lines such as
// "*** Update File: docs/plan.md". The lines of a file's content start with another character.
func patched(patch string) (paths []string) {
	for line := range strings.Lines(patch) {
		switch marker, path, _ := strings.Cut(line, ": "); marker {
		case "*** Add File", "*** Update File":
			paths = append(paths, strings.TrimSpace(path))
		case "*** Move to": // follows the line with the old name
			paths = append(paths[:max(0, len(paths)-1)], strings.TrimSpace(path))
		}
	}
	return paths
}
