package transcripts

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"planls/corpus/disk"

	"github.com/tidwall/gjson"
)

// Unsynced visits, oldest first, what was said in a project's earlier Claude Code sessions after
// the last write to any of the files. The newest session is taken to be the caller's own. Nothing
// is visited if no session wrote one, and nothing is cached. The text lasts only for the call.
func Unsynced(dirs Dirs, project string, files []string, visit func(speaker, text string)) {
	sessions := sessionsIn(dirs, project)
	if len(sessions) == 0 {
		return
	}
	sessions = sessions[:len(sessions)-1]
	for i, session := range slices.Backward(sessions) {
		skip := session.lastWrite(files)
		if skip == 0 {
			continue
		}
		for _, later := range sessions[i:] {
			for record := range later.records(0) {
				if skip > 0 {
					skip--
				} else if speaker, text := speech(record); text != "" {
					visit(speaker, text)
				}
			}
		}
		return
	}
}

// sessionsIn lists the sessions that were started in a folder, oldest first. Several folders can
// share the name under which transcripts are kept, so each must say so itself.
func sessionsIn(dirs Dirs, project string) (sessions []file) {
	for _, f := range filesOf(dirs, project) {
		for record := range f.records(0) {
			if cwd := parseClaudeRecord(record).cwd; cwd != "" {
				if cwd == portable(project) {
					sessions = append(sessions, f)
				}
				break
			}
		}
	}
	slices.SortStableFunc(sessions, func(a, b file) int { return cmp.Compare(a.stamp.Modified, b.stamp.Modified) })
	return sessions
}

// filesOf lists the transcripts in the folders that could be a project's. Claude Code cuts a long name
// short, and adds a hash that has differed between its releases.
func filesOf(dirs Dirs, project string) (files []file) {
	const longest = 200
	name := dashed(project)
	for _, folder := range disk.List(dirs.Claude) {
		if strings.EqualFold(folder.Name(), name) || len(name) > longest && strings.HasPrefix(folder.Name(), name[:longest]+"-") {
			for _, entry := range disk.List(filepath.Join(dirs.Claude, folder.Name())) {
				if f, ok := statFile(filepath.Join(dirs.Claude, folder.Name(), entry.Name()), claude); ok && filepath.Ext(f.path) == extension {
					files = append(files, f)
				}
			}
		}
	}
	return files
}

// lastWrite counts the records up to the last that writes one of the files, or is 0.
func (f file) lastWrite(files []string) (last int) {
	count := 0
	for record := range f.records(0) {
		count++
		for tool, input := range toolCalls(record.Get("message")) {
			written := portable(input.Get("file_path").Str)
			writes := tool == "Write" || strings.HasSuffix(tool, "Edit")
			if writes && slices.ContainsFunc(files, func(path string) bool { return portable(path) == written }) {
				last = count
			}
		}
	}
	return last
}

// speech is what the user or the agent said in a record, without tool calls and their results.
func speech(record gjson.Result) (speaker, text string) {
	r := parseClaudeRecord(record)
	if r.kind != "user" && r.kind != "assistant" || record.Get("isMeta").Bool() || record.Get("isSidechain").Bool() {
		return "", ""
	}
	text, _ = messageText(r.message)
	return r.kind, strings.TrimSpace(text)
}
