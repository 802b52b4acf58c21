package hook

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"planls/bench/fixture"
	"planls/corpus/config"
	"planls/corpus/ops"
	"planls/internal/plantest"
)

// project makes a scratch home that holds an active plan.
func project(t *testing.T) (env config.Env, fields string) {
	home := t.TempDir()
	plantest.Write(t, filepath.Join(home, "task_plan.md"), "# Task Plan: A\n### Phase 1: B\n- [x] c\n- **Status:** in_progress\n")
	return config.ReadEnv(plantest.Getenv(home)), `"session_id":"s","cwd":` + strconv.Quote(home)
}

func answer(t *testing.T, env config.Env, in io.Reader) string {
	var out strings.Builder
	if err := Run(env, "", in, &out); err != nil {
		t.Error(err)
	}
	return out.String()
}

type endless struct{}

func (endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = 'x'
	}
	return len(p), nil
}

func TestHugeInput(t *testing.T) {
	env, fields := project(t)
	opening := `{"hook_event_name":"UserPromptSubmit",` + fields + `,"prompt":`
	for name, in := range map[string]io.Reader{
		"endless": io.MultiReader(strings.NewReader(opening+`"`), endless{}),
		"deep":    strings.NewReader(opening + strings.Repeat("[", 15<<20) + strings.Repeat("]", 15<<20) + "}"),
	} {
		if got := answer(t, env, in); got != "" {
			t.Errorf("%s input was answered with %q", name, got)
		}
	}
	large := io.MultiReader(strings.NewReader(opening+`"`), io.LimitReader(endless{}, 8<<20), strings.NewReader(`"}`))
	if got := answer(t, env, large); !strings.Contains(got, "ACTIVE PLAN") {
		t.Errorf("a large prompt was answered with %q", got)
	}
}

func TestAPanicIsOnlyAnError(t *testing.T) {
	env, fields := project(t)
	env.Getenv = func(string) string { panic("broken") }
	for payload, want := range map[string]string{
		`{"hook_event_name":"UserPromptSubmit",` + fields + `}`: "",
		`{"hook_event_name":"stop","conversation_id":"c"}`:      "{}\n",
	} {
		var out strings.Builder
		if err := Run(env, "", strings.NewReader(payload), &out); err == nil || !strings.Contains(err.Error(), "broken") || out.String() != want {
			t.Errorf("%s: got %q and %v, want %q and the panic", payload, &out, err, want)
		}
	}
}

func TestParallelToolCallsShareOneReminder(t *testing.T) {
	env, fields := project(t)
	answers := make([]string, 16)
	var calls sync.WaitGroup
	for i := range answers {
		calls.Go(func() {
			answers[i] = answer(t, env, strings.NewReader(`{"hook_event_name":"PostToolUse","tool_input":{"file_path":"a.go"},`+fields+`}`))
		})
	}
	calls.Wait()
	if reminders := strings.Count(strings.Join(answers, ""), "belongs in"); reminders != 1 {
		t.Errorf("%d reminders, want 1", reminders)
	}
}

// Cursor's settings from release 0.1.0 and Claude Code's both answer a stop.
func TestTwoHooksForOneStopBlockOnce(t *testing.T) {
	env, fields := project(t)
	plantest.Write(t, filepath.Join(env.Home, ".mode"), "autonomous gate\n")
	answers := make([]string, 8)
	var calls sync.WaitGroup
	for i := range answers {
		calls.Go(func() { answers[i] = answer(t, env, strings.NewReader(`{"hook_event_name":"Stop",`+fields+`}`)) })
	}
	calls.Wait()
	if blocks := strings.Count(strings.Join(answers, ""), `"block"`); blocks != 1 {
		t.Errorf("%d blocks, want 1", blocks)
	}
}

func TestAPlanWriteReadsOnlyThePlanAndItsRelatives(t *testing.T) {
	env, _ := project(t)
	plans, err := fixture.Plans(env.ClaudePlans, 100)
	if err != nil {
		t.Fatal(err)
	}
	const third = 52 // of its thread
	text := fixture.Plan(third, fixture.Parent(third), 0) + "\nSee [more](a-missing-plan.md).\n"
	plantest.Write(t, plans[third], text)
	w := ops.New(env)
	c := newCall(w, payload{cwd: env.Home, written: []string{plans[third]}})
	if r, err := c.postToolUse(); err != nil || !strings.Contains(r.context, "broken-plan-link") {
		t.Fatalf("got %+v, %v", r, err)
	}
	if read := len(plans) - w.Unread(); read > 3 {
		t.Errorf("%d plans were read, want the plan and its two ancestors at most", read)
	}
}

func TestEarlierPlansWaitForTheCache(t *testing.T) {
	env, _ := project(t)
	plans, err := fixture.Plans(env.ClaudePlans, 300)
	if err != nil {
		t.Fatal(err)
	}
	drafted := filepath.Join(env.ClaudePlans, "new.md")
	for _, path := range []string{filepath.Join(env.ClaudePlans, "old.md"), drafted} {
		plantest.Write(t, path, "# Rotate the signing keys\n")
	}
	time.Sleep(50 * time.Millisecond) // a file that has only just changed is not cached
	for write := 1; write <= 20; write++ {
		w := ops.New(env)
		r, err := newCall(w, payload{cwd: env.Home, written: []string{drafted}}).postToolUse()
		if write == 1 && w.Unread() < len(plans)/2 || err != nil {
			t.Fatalf("the first write left %d of %d plans unread: %v", w.Unread(), len(plans), err)
		}
		if strings.Contains(r.context, "old.md") {
			return
		}
	}
	t.Error("no later write told of the earlier plan")
}

func TestNotesArePrivateAndCleanedUp(t *testing.T) {
	env, fields := project(t)
	send := func(rest string) []string {
		answer(t, env, strings.NewReader(`{`+fields+`,"hook_event_name":`+rest+`}`))
		notes, _ := filepath.Glob(filepath.Join(string(env.Notes()), "*"))
		return notes
	}
	send(`"UserPromptSubmit","prompt":"my secret"`)
	notes := send(`"PostToolUse","tool_input":{"file_path":"a.go"}`)
	if len(notes) != 2 {
		t.Fatalf("want a note on the plan and one on the turn, got %v", notes)
	}
	for _, path := range append(notes, string(env.Notes())) {
		text, _ := os.ReadFile(path)
		info, err := os.Stat(path)
		if err != nil || runtime.GOOS != "windows" && info.Mode()&fs.ModePerm&0o077 != 0 || strings.Contains(string(text), "secret") {
			t.Errorf("%s is not private: %v, %q, %v", path, info, text, err)
		}
	}
	if notes = send(`"SessionEnd"`); len(notes) != 1 {
		t.Fatalf("only the note on the plan should outlast the session, got %v", notes)
	}
	if err := os.Chtimes(notes[0], time.Time{}, time.Now().AddDate(0, 0, -31)); err != nil {
		t.Fatal(err)
	}
	if notes = send(`"SessionEnd"`); len(notes) != 0 {
		t.Errorf("an old note was not swept: %v", notes)
	}
}
