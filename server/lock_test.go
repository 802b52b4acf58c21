package server_test

import (
	"path/filepath"
	"strings"
	"testing"

	"go.lsp.dev/uri"

	"planls/corpus/config"
	"planls/corpus/disk"
	"planls/corpus/write"
	"planls/internal/plantest"
)

func TestACommandWaitingForTheWriteLockBlocksNoOtherRequest(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "project/plans/a.md")
	plantest.Write(t, path, "# A\n")
	e := startIn(t, home)
	set := func(intent string) object {
		return object{"command": "planls.set", "arguments": []object{{"uri": uri.File(path), "intent": intent}}}
	}
	// After this one, a command has nothing but the lock to wait for.
	if _, err := e.call("workspace/executeCommand", set("queued")); err != nil {
		t.Fatal(err)
	}
	unlock, err := write.Lock(t.Context(), config.ReadEnv(plantest.Getenv(home)).CacheDir)
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()

	answered := make(chan error, 1)
	go func() {
		_, err := e.call("workspace/executeCommand", set("active"))
		answered <- err
	}()
	const enough = 200 // for the command to have arrived among them
	for range enough {
		if row, err := e.call("planls/plan", document(path)); err != nil || row.Get("intent").Str != "queued" {
			t.Fatalf("while the lock is held, the plan is %s (%v)", row, err)
		}
	}
	unlock()
	if err := <-answered; err != nil { // had it blocked the others, it would have run out of time first
		t.Fatal(err)
	}
	if text, _ := disk.ReadText(path); !strings.Contains(text, "intent: active") {
		t.Errorf("the plan is now:\n%s", text)
	}
}
