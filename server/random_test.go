package server_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"planls/analysis/plan"
	"planls/bench/fixture"
	"planls/corpus"
	buffers "planls/corpus/buffer"
	"planls/corpus/config"
	"planls/corpus/disk"
	"planls/internal/plantest"
)

var seeds = flag.Uint64("seeds", 4, "how many random sessions to run")

// TestRandomSession works on plans as a user and an agent would at once. Whatever the server has
// cached on the way, it must keep coming to the findings of a fresh load.
func TestRandomSession(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := &session{T: t, Random: plantest.NewRandom(seed), home: t.TempDir(), loaded: map[string]string{}}
			for range 25 {
				s.write()
			}
			if seed%4 == 3 {
				addFiller(t, s.home)
			}
			s.editor = startIn(t, s.home)
			for range 12 {
				// Any write drops the caches, so some rounds only type.
				moves := []func(){s.edit, s.edit, s.edit, s.edit, s.edit, s.toggle, s.ask}
				if s.IntN(2) == 0 {
					moves = append(moves, s.toggle, s.saveOne, s.write, s.write, s.rename, s.remove, s.cancel)
				}
				for range 1 + s.IntN(12) {
					moves[s.IntN(len(moves))]()
				}
				s.expectFresh(false)
			}
			for _, path := range s.opened() {
				s.must(os.MkdirAll(filepath.Dir(path), 0o777))
				s.must(s.save(path))
				s.close(path)
			}
			_, err := s.call("workspace/executeCommand", object{"command": "planls.checkAll"})
			s.must(err)
			s.expectFresh(true)
		})
	}
}

// addFiller gives a home's project so many plans that they load in the background.
func addFiller(t *testing.T, home string) {
	for i := range 300 {
		plantest.Write(t, filepath.Join(home, "project/plans/filler", fixture.Name(i)+".md"), fixture.Plan(i, fixture.Parent(i), 0))
	}
}

// startIn starts a server on a home's project, for as long as the test runs.
func startIn(t testing.TB, home string) *editor { return startWith(t, home, object{}) }

func startWith(t testing.TB, home string, params object) *editor {
	e := connect(plantest.Getenv(home))
	t.Cleanup(func() {
		if err := e.quit(); err != nil {
			t.Error(err)
		}
	})
	if err := e.initialize(params, filepath.Join(home, "project")); err != nil {
		t.Fatal(err)
	}
	return e
}

type session struct {
	*testing.T
	*editor
	plantest.Random

	home    string
	written []string          // every path that has had a file
	loaded  map[string]string // each buffer as it was last opened or saved; none is ever reloaded
}

func (s *session) must(err error) {
	if s.Helper(); err != nil {
		s.Fatal(err)
	}
}

func (s *session) opened() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.buffers))
}

func (s *session) anyOpen() string {
	for len(s.opened()) < 6 {
		s.toggle()
	}
	return s.Pick(s.opened()...)
}

func (s *session) toggle() {
	path := s.Pick(s.written...)
	if _, err := os.Stat(path); s.buffer(path) != nil {
		s.Log("close", path)
		s.close(path)
	} else if err == nil {
		s.Log("open", path)
		s.open(path, s.text(path))
		s.inStep(path)
	} else {
		s.write()
	}
}

// inStep notes that a buffer equals its file, and lets the server see that before anything else writes.
func (s *session) inStep(path string) {
	s.loaded[path] = s.text(path)
	_, err := s.call("planls/plan", document(path))
	s.must(err)
}

// isBehind reports whether a buffer has no unsaved edits, and its file has changed or gone.
func (s *session) isBehind(path string) bool {
	onDisk, err := disk.ReadText(path)
	return sameText(s.text(path), s.loaded[path]) && (err != nil || !sameText(s.text(path), onDisk))
}

func sameText(a, b string) bool { return buffers.DigestOf(a) == buffers.DigestOf(b) }

func (s *session) anyOffset(text string) int {
	offset := s.IntN(len(text) + 1)
	for offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset++
	}
	return offset
}

func (s *session) edit() {
	path := s.anyOpen()
	text := s.text(path)
	start := s.anyOffset(text)
	end, typed := start, s.Pick("x", " ", "\n", "😀", "`", "[", "---\n", ": ")
	switch s.IntN(6) {
	case 0:
	case 1:
		start, end, typed = 0, len(text), s.Text(path)
	default:
		start = strings.LastIndexByte(text[:start], '\n') + 1
		end, typed = start+s.IntN(2)*(strings.IndexByte(text[start:], '\n')+1), s.Pick("", s.Line(), s.Line())
	}
	s.Logf("type %q over %q in %s", typed, text[start:end], path)
	s.replace(path, start, end, typed)
}

func (s *session) saveOne() {
	path := s.anyOpen()
	s.Log("save", path)
	s.must(errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), s.save(path)))
	s.inStep(path)
}

func (s *session) write() {
	path := s.Path(s.home)
	s.Log("write", path)
	s.written = append(s.written, path)
	plantest.Write(s, path, s.Text(path))
}

// rename moves a file or its folder. Either may be gone by now.
func (s *session) rename() {
	from, to := s.Pick(s.written...), s.Path(s.home)
	s.written = append(s.written, to)
	if s.IntN(4) == 0 {
		from, to = filepath.Join(s.home, "project", s.Pick("plans", "plans/done", "docs", ".planning")), filepath.Join(s.home, "project", s.Pick("plans", "docs", "attic"))
	}
	s.closeInAgentFolder(from)
	s.Log("rename", from, to, os.Rename(from, to))
}

func (s *session) remove() {
	path := s.Pick(s.written...)
	if s.IntN(4) == 0 && filepath.Base(filepath.Dir(path)) != "project" {
		path = filepath.Dir(path)
	}
	s.closeInAgentFolder(path)
	s.Log("remove", path)
	s.must(os.RemoveAll(path))
}

// closeInAgentFolder avoids a buffer with no file, whose age would differ from one load to the next.
func (s *session) closeInAgentFolder(within string) {
	for _, path := range s.opened() {
		if disk.Within(within, path) && !disk.Within(filepath.Join(s.home, "project"), path) {
			s.close(path)
		}
	}
}

var questions = strings.Fields(`
	textDocument/codeAction textDocument/codeLens textDocument/completion textDocument/definition textDocument/documentLink
	textDocument/documentSymbol textDocument/hover textDocument/inlayHint textDocument/prepareCallHierarchy
	textDocument/prepareRename textDocument/references textDocument/rename callHierarchy/incomingCalls
	callHierarchy/outgoingCalls workspace/symbol workspace/willRenameFiles planls/plan planls/timeline planls/tree planls/choices`)

// anyParams suits every one of the questions.
func (s *session) anyParams() object {
	path := s.Pick(s.anyOpen(), s.anyOpen(), s.Pick(s.written...))
	text := s.text(path)
	start := s.anyOffset(text)
	span := s.span(text, start, max(start, s.anyOffset(text)))
	return object{
		"textDocument": document(path), "uri": uri.File(path), "position": span["start"], "range": span,
		"context": object{"diagnostics": []any{}, "includeDeclaration": true, "triggerKind": 1},
		"item":    object{"name": "", "kind": 1, "uri": uri.File(path), "range": span, "selectionRange": span},
		"files":   []object{{"oldUri": uri.File(path), "newUri": uri.File(s.Path(s.home))}},
		"newName": "new-name", "query": "owl", "field": s.Pick("parent", "status", "intent", "tags"),
	}
}

// ask allows a question to be refused, but not to fail.
func (s *session) ask() {
	params := s.anyParams()
	for _, method := range questions {
		if _, err := s.call(method, params); err != nil && codeOf(err) != requestFailed {
			s.Fatalf("%s %v: %v", method, params, err)
		}
	}
}

const (
	requestFailed    jsonrpc2.Code = -32803
	requestCancelled jsonrpc2.Code = -32800
)

func codeOf(err error) jsonrpc2.Code {
	if coded, ok := errors.AsType[*jsonrpc2.Error](err); ok {
		return coded.Code
	}
	return 0
}

// cancel gives up on a request as soon as it is sent.
func (s *session) cancel() {
	id := fmt.Sprint("cancelled-", s.Uint64())
	s.send(object{"id": id, "method": s.Pick(questions...), "params": s.anyParams()})
	s.notify("$/cancelRequest", object{"id": id})
}

// expectFresh waits for the findings of the open plans, or of all, to be those of a fresh load.
// That load knows nothing of the buffers that are behind.
func (s *session) expectFresh(closedToo bool) {
	s.Helper()
	fresh := corpus.New(config.ReadEnv(plantest.Getenv(s.home)))
	fresh.AddProject(filepath.Join(s.home, "project"))
	fresh.Rescan()
	paths := slices.DeleteFunc(s.opened(), s.isBehind)
	for _, path := range paths {
		fresh.SetBuffer(path, s.text(path))
	}
	fresh.Load(context.Background(), nil)
	fresh.LookUpCommits(context.Background())
	if closedToo {
		paths = slices.Clone(s.written)
		for _, n := range fresh.Snapshot().Graph().Plans() {
			paths = append(paths, n.Files()...)
		}
	}
	want := map[string]string{}
	for _, path := range paths {
		if want[path] = ""; fresh.Snapshot().Graph().At(path) == nil {
			continue
		}
		for _, f := range fresh.Snapshot().Findings(fresh.Snapshot().Graph().At(path)) {
			if f.At.Path == path && (!closedToo || f.Severity > plan.Hint) {
				want[path] += fmt.Sprintf("%d:%d %s: %s\n", f.At.Start.Line, f.At.Start.UTF16, f.Code, f.Message)
			}
		}
	}
	s.must(eventually(func() error {
		err := s.settle()
		for path, want := range want {
			var got strings.Builder
			for _, d := range s.published(path) {
				if d.Get("code").String() != "plan-regressed" { // only a server sees a file change
					fmt.Fprintf(&got, "%s:%s %s: %s\n", d.Get("range.start.line"), d.Get("range.start.character"), d.Get("code"), d.Get("message"))
				}
			}
			if got.String() != want {
				return fmt.Errorf("%s has:\n%sbut a fresh load gives:\n%sfor:\n%s", path, &got, want, s.text(path))
			}
		}
		return err
	}))
}
