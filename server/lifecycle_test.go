package server_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"planls/bench/fixture"
	"planls/corpus/config"
	"planls/internal/plantest"
	"planls/server"
)

func expectCode(t *testing.T, e *editor, method string, want jsonrpc2.Code) {
	t.Helper()
	if _, err := e.call(method, object{}); codeOf(err) != want || (err == nil) != (want == 0) {
		t.Errorf("%s gives %v (code %d), want code %d", method, err, codeOf(err), want)
	}
}

func TestSessionStates(t *testing.T) {
	home := t.TempDir()
	e, early := connect(plantest.Getenv(home)), filepath.Join(home, "plans/early.md")
	expectCode(t, e, "planls/tree", jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized))
	e.open(early, "No title")
	expectCode(t, e, "initialize", 0)
	expectCode(t, e, "initialize", jsonrpc2.InvalidRequest)
	expectCode(t, e, "planls/tree", 0)
	expectCode(t, e, "shutdown", 0)
	e.open(early, "No title")
	expectCode(t, e, "planls/tree", jsonrpc2.InvalidRequest)
	if found := e.published(early); len(found) > 0 {
		t.Errorf("a file opened too early or too late has %v", found)
	}
	if e.notify("exit", nil); <-e.done != nil {
		t.Error("exit after shutdown is an error")
	}
}

func TestExitWithoutShutdown(t *testing.T) {
	e := connect(plantest.Getenv(t.TempDir()))
	expectCode(t, e, "initialize", 0)
	if e.notify("exit", nil); !errors.Is(<-e.done, server.ErrNoShutdown) {
		t.Error("exit without shutdown is no error")
	}
}

func TestPanicCostsOneRequest(t *testing.T) {
	home := t.TempDir()
	e, plans := startIn(t, home), filepath.Join(home, "project/plans")
	faulty, child := filepath.Join(plans, "panics-on-purpose.md"), filepath.Join(plans, "child.md")
	e.open(faulty, "# Faulty\n")
	e.open(child, "---\npentimento:\n  parent: later\n  status: partial\n---\n# Child\n")
	if _, err := e.call("textDocument/codeAction", object{"textDocument": document(faulty)}); codeOf(err) != jsonrpc2.InternalError || len(e.published(child)) != 1 {
		t.Fatalf("the request ended with %v, and the child has %v", err, e.published(child))
	}
	// The open plans are now checked again in the background.
	plantest.Write(t, filepath.Join(plans, "later.md"), "# Later\n")
	err := eventually(func() error {
		if found := e.published(child); len(found) > 0 {
			return fmt.Errorf("the child still has %v", found)
		}
		return e.settle()
	})
	if err != nil {
		t.Error(err)
	}
}

func TestCancellingAWaitingRequest(t *testing.T) {
	e := connect(plantest.Getenv(t.TempDir()))
	expectCode(t, e, "initialize", 0)
	answered := make(chan error)
	go func() {
		_, err := e.call("test/wait", nil)
		answered <- err
	}()
	for {
		e.notify("$/cancelRequest", object{"id": 2}) // ignored until that request has arrived
		select {
		case err := <-answered:
			if codeOf(err) != requestCancelled || e.quit() != nil {
				t.Errorf("the request ended with %v", err)
			}
			return
		case <-time.After(time.Millisecond):
		}
	}
}

func TestProgressWhileReadingTranscripts(t *testing.T) {
	home := t.TempDir()
	env := config.ReadEnv(plantest.Getenv(home))
	if err := fixture.Transcripts(env.ClaudeSessions, []string{filepath.Join(env.ClaudePlans, "a-b.md")}, 1<<20); err != nil {
		t.Fatal(err)
	}
	e := startIn(t, home)
	err := eventually(func() error {
		e.mu.Lock()
		defer e.mu.Unlock()
		var steps, tokens []string
		for _, message := range e.heard {
			if method, params, _ := strings.Cut(message, " "); strings.HasSuffix(method, "progress") || strings.HasSuffix(method, "Progress/create") {
				steps, tokens = append(steps, gjson.Get(params, "value.kind").String()), append(tokens, gjson.Get(params, "token").String())
			}
		}
		steps = slices.DeleteFunc(steps, func(kind string) bool { return kind == "report" })
		if !slices.Equal(steps, []string{"", "begin", "end"}) || len(slices.Compact(tokens)) != 1 {
			return fmt.Errorf("want one token created, begun and ended, but heard %q", e.heard)
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

// The limit is what a leak of 50 bytes an edit would come to.
func TestHeapIsFlatWhileTyping(t *testing.T) {
	if growth := heapGrowth(t, 10_000); growth > 500<<10 {
		t.Errorf("the heap grew by %d bytes", growth)
	}
}

func BenchmarkHeapOver100000Edits(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(heapGrowth(b, 100_000)), "grown-B")
	}
}

// heapGrowth types ever new parents and links, so that anything kept by name would pile up.
func heapGrowth(tb testing.TB, edits int) int64 {
	home := tb.TempDir()
	e, path := startIn(tb, home), filepath.Join(home, "project/plans/typed.md")
	e.open(path, "")
	heapAfter := func(from, to int) int64 {
		for i := from; i < to; i++ {
			e.replace(path, 0, len(e.text(path)), fmt.Sprintf("---\npentimento:\n  parent: p-%d\n---\n# Plan\n\n[a](a-%[1]d.md)\n", i))
		}
		if err := e.settle(); err != nil || len(e.published(path)) < 2 {
			tb.Fatal(err, e.published(path))
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools take two
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const warmUp = 500
	before := heapAfter(0, warmUp)
	return heapAfter(warmUp, warmUp+edits) - before
}

func TestOptionsGoOnlyToClientsThatDeclareThem(t *testing.T) {
	declared := object{"textDocument": object{
		"codeAction": object{"codeActionLiteralSupport": object{}}, "rename": object{"prepareSupport": true},
	}}
	for want, capabilities := range map[gjson.Type]object{gjson.True: {}, gjson.JSON: declared} {
		e := connect(plantest.Getenv(t.TempDir()))
		result, err := e.call("initialize", object{"capabilities": capabilities})
		if err := errors.Join(err, e.quit()); err != nil {
			t.Fatal(err)
		}
		for _, provider := range []string{"codeActionProvider", "renameProvider"} {
			if got := result.Get("capabilities." + provider); got.Type != want {
				t.Errorf("%s is %s for %v", provider, got.Raw, capabilities)
			}
		}
	}
}
