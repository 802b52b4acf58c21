package server_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"go.lsp.dev/uri"

	"planls/internal/plantest"
)

// TestRandomSessionLosesNoText has an agent append to plans while a user changes them, in the worst
// of editors: it never reloads a buffer, and it saves whatever the server's edits touch or move
// without looking at the disk. Every line that either of them wrote must survive.
func TestRandomSessionLosesNoText(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := &carelessSession{session: session{T: t, Random: plantest.NewRandom(seed), home: t.TempDir()}}
			for i := range 8 {
				path := filepath.Join(s.home, s.Pick(".claude/plans", "project/plans"), fmt.Sprintf("plan-%d.md", i))
				plantest.Write(t, path, fmt.Sprintf("---\npentimento:\n  tags: [auth]\n  parent: plan-%d\n---\n# Plan\n\n- [ ] Step\n", i/2-1))
			}
			var capabilities object
			s.must(json.Unmarshal([]byte(fullCapabilities), &capabilities))
			capabilities["experimental"] = object{"planlsDidWrite": seed%3 > 0, "planlsSaves": seed%3 > 1}
			s.editor = startWith(t, s.home, object{"capabilities": capabilities})
			moves := []func(){s.toggle, s.toggle, s.appendOutside, s.appendOutside, s.typeLine, s.command, s.command, s.renameSymbol, s.act, s.drag}
			for range 200 {
				moves[s.IntN(len(moves))]()
				s.expectAllLines()
			}
			if s.changes < 20 {
				t.Errorf("only %d changes were not refused", s.changes)
			}
		})
	}
}

type carelessSession struct {
	session
	appended, typed []string
	changes         int
}

func (s *carelessSession) plans() []string {
	home, _ := filepath.Glob(filepath.Join(s.home, ".claude/plans/*.md"))
	project, _ := filepath.Glob(filepath.Join(s.home, "project/plans/*.md"))
	kept, _ := filepath.Glob(filepath.Join(s.home, ".local/share/planls/plans/*.md"))
	return append(append(home, project...), kept...)
}

func (s *carelessSession) newName() string { return fmt.Sprint("plan-", s.Uint32()) }

// toggle opens or closes a plan. The user gives up any unsaved lines on closing.
func (s *carelessSession) toggle() {
	path := s.Pick(s.plans()...)
	if b := s.buffer(path); b != nil {
		s.Log("close", path)
		s.typed = deleteContained(s.typed, b.text)
		s.close(path)
	} else {
		s.Log("open", path)
		s.open(path, s.text(path))
	}
	s.must(s.settle())
}

func deleteContained(lines []string, text string) (rest []string) {
	for _, line := range lines {
		if !strings.Contains(text, line) {
			rest = append(rest, line)
		}
	}
	return rest
}

// appendOutside does not wait for the watcher, so the next change races it.
func (s *carelessSession) appendOutside() {
	path, line := s.Pick(s.plans()...), fmt.Sprintf("\nAppended %d.\n", s.Uint32())
	s.Log("append", path, line)
	raw, err := os.ReadFile(path)
	s.must(err)
	s.must(os.WriteFile(path, append(raw, line...), 0o666))
	s.appended = append(s.appended, line)
}

func (s *carelessSession) typeLine() {
	path, line := s.Pick(s.plans()...), fmt.Sprintf("\nTyped %d.\n", s.Uint32())
	if b := s.buffer(path); b != nil {
		s.Log("type", path, line)
		s.replace(path, len(b.text), len(b.text), line)
		s.typed = append(s.typed, line)
	}
}

func (s *carelessSession) command() {
	name := s.Pick("planls.set", "planls.rename", "planls.keep")
	argument := object{"uri": uri.File(s.Pick(s.plans()...)), "name": s.newName(), "intent": s.Pick("active", "queued")}
	s.change(name, argument, func() error {
		_, err := s.call("workspace/executeCommand", object{"command": name, "arguments": []any{argument}})
		return err
	})
}

// at is the params of a request about the end of a snippet in any plan.
func (s *carelessSession) at(snippet string) object {
	path := s.Pick(s.plans()...)
	text := s.text(path)
	offset := strings.Index(text, snippet) + len(snippet)
	return object{"textDocument": document(path), "position": s.position(text, offset), "range": s.span(text, offset, offset)}
}

func (s *carelessSession) renameSymbol() {
	params := s.at(s.Pick("parent: ", "# ", "tags: ["))
	params["newName"] = s.newName()
	s.change("rename", params, func() error {
		edit, err := s.call("textDocument/rename", params)
		s.must(s.applyEdit(edit))
		return err
	})
}

func (s *carelessSession) act() {
	params := s.at(s.Pick("# ", "- ["))
	params["context"] = object{"diagnostics": []any{}}
	s.change("action", params, func() error {
		actions, err := s.call("textDocument/codeAction", params)
		var action gjson.Result
		if all := actions.Array(); len(all) > 0 {
			action = all[s.IntN(len(all))]
		}
		s.must(s.applyEdit(action.Get("edit")))
		if command := action.Get("command"); command.Exists() {
			_, err = s.call("workspace/executeCommand", json.RawMessage(command.Raw))
		}
		return err
	})
}

// drag renames a closed plan in the explorer, which goes ahead whatever the server says.
func (s *carelessSession) drag() {
	from := s.Pick(s.plans()...)
	if s.buffer(from) != nil {
		return
	}
	to := filepath.Join(filepath.Dir(from), s.newName()+".md")
	s.change("drag", from, func() error {
		edit, err := s.call("workspace/willRenameFiles", object{"files": []object{{"oldUri": uri.File(from), "newUri": uri.File(to)}}})
		s.must(s.applyEdit(edit))
		s.must(s.move(from, to))
		return err
	})
}

// change runs something that may be refused. Then the editor saves each buffer that it moved or
// edited. It spares only those that the user had typed in, and that stayed where they were.
func (s *carelessSession) change(name string, detail any, run func() error) {
	before := s.texts()
	err := run()
	s.Log(name, detail, err)
	if err == nil {
		s.changes++
	} else if codeOf(err) != requestFailed {
		s.Fatal(err)
	}
	for path, text := range s.texts() {
		if old, stayed := before[path]; !stayed || old != text && len(deleteContained(s.typed, old)) == len(s.typed) {
			s.must(s.save(path))
			s.typed = deleteContained(s.typed, text)
		}
	}
	s.must(s.settle())
}

func (s *carelessSession) texts() map[string]string {
	texts := map[string]string{}
	for _, path := range s.opened() {
		texts[path] = s.text(path)
	}
	return texts
}

func (s *carelessSession) expectAllLines() {
	var onDisk, inBuffers strings.Builder
	for _, path := range s.plans() {
		raw, _ := os.ReadFile(path)
		onDisk.Write(raw)
	}
	for text := range maps.Values(s.texts()) {
		inBuffers.WriteString(text)
	}
	if lost := append(deleteContained(s.appended, onDisk.String()), deleteContained(s.typed, inBuffers.String())...); len(lost) > 0 {
		s.Fatalf("lost %q", lost)
	}
}
