package hook

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"planls/bench/fixture"
	"planls/corpus/config"
	"planls/internal/plantest"
)

var transcriptBytes = flag.Int64("transcripts", 1<<30, "the size in bytes of the benchmark's transcripts")

// A machine is a scratch home with the real binary, 1,000 plans and their transcripts.
type machine struct {
	home, binary string
	plans        []string
}

// BenchmarkHook times whole processes, from start to exit.
func BenchmarkHook(b *testing.B) {
	m := newMachine(b)
	idle, busy := filepath.Join(m.home, "idle"), filepath.Join(m.home, "busy")
	for _, project := range []string{idle, busy} {
		plantest.Write(b, filepath.Join(project, ".git", "HEAD"), "")
		plantest.Write(b, filepath.Join(project, "README.md"), fixture.Title(0))
		for i := range 20 {
			plantest.Write(b, filepath.Join(project, fmt.Sprint("package", i), "main.go"), "")
		}
	}
	_, body, _ := strings.Cut(fixture.Plan(0, 0, fixture.UsualBytes), "\n---\n")
	plantest.Write(b, filepath.Join(busy, ".planning", "work", "task_plan.md"), body)
	plantest.Write(b, filepath.Join(busy, ".planning", "work", "progress.md"), body)
	sessions, _ := filepath.Glob(filepath.Join(m.home, ".claude", "projects", "*", "*.jsonl"))
	payload := func(event, cwd, file string) string {
		const form = `{"session_id":"s","transcript_path":%q,"hook_event_name":%q,"cwd":%q,"tool_input":{"file_path":%q}}`
		return fmt.Sprintf(form, sessions[0], event, cwd, file)
	}
	cache := config.ReadEnv(func(name string) string { return map[string]string{"HOME": m.home, "USERPROFILE": m.home}[name] }).CacheDir
	m.run(b, "", "list") // fills the caches
	m.hook(b, payload(sessionEnd, idle, ""))

	// The last of a thread of ten, written as an agent would: with no header, and with a fault.
	written := m.plans[509]
	_, body, _ = strings.Cut(fixture.Plan(509, fixture.Parent(509), fixture.UsualBytes), "\n---\n")
	rewrite := func() {
		plantest.Write(b, written, body+"\nSee [more](a-missing-plan.md).\n")
		grow(b, sessions[0])
	}
	// A plan on which no work is done yet, and which resembles one of the others.
	drafted := filepath.Join(filepath.Dir(written), "new.md")
	_, sections, _ := strings.Cut(body, "## Context")
	draft := func() {
		plantest.Write(b, drafted, "# Split the tenant queue\n"+strings.ReplaceAll(sections, "[x]", "[ ]"))
		remove(b, filepath.Join(cache, "notes"))
	}
	draftWithoutCache := func() {
		draft()
		remove(b, filepath.Join(cache, "plans"))
	}
	plantest.Write(b, filepath.Join(filepath.Dir(written), "old.md"), "# Split the tenant queue\n"+sections)
	for _, c := range []struct {
		name, payload, want string
		before              func()
	}{
		{"nothing/prompt", payload(promptSubmit, idle, ""), "", nil},
		{"nothing/code-write", payload(postToolUse, idle, filepath.Join(idle, "main.go")), "", nil},
		{"nothing/markdown-write", payload(postToolUse, idle, filepath.Join(idle, "README.md")), "", nil},
		{"restore", payload(sessionStart, busy, ""), "ACTIVE PLAN", nil},
		{"plan-write", payload(postToolUse, idle, written), "broken-plan-link", rewrite},
		{"session-end", payload(sessionEnd, idle, ""), "", nil},
		{"new-plan", payload(postToolUse, idle, drafted), "EARLIER PLANS", draft},
		{"new-plan/no-cache", payload(postToolUse, idle, drafted), "frontmatter", draftWithoutCache},
	} {
		b.Run(c.name, func(b *testing.B) {
			var walls []time.Duration
			var cpu time.Duration
			for b.Loop() {
				if c.before != nil {
					b.StopTimer()
					c.before()
					b.StartTimer()
				}
				start := time.Now()
				answer, used := m.hook(b, c.payload)
				walls, cpu = append(walls, time.Since(start)), cpu+used
				if !strings.Contains(answer, c.want) || c.want == "" && answer != "" {
					b.Fatalf("answered %q, want %q", answer, c.want)
				}
			}
			slices.Sort(walls)
			b.ReportMetric(walls[len(walls)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(cpu.Seconds()*1000/float64(len(walls)), "cpu-ms/op")
		})
	}
}

func newMachine(b *testing.B) (m machine) {
	m.home, m.binary = b.TempDir(), filepath.Join(b.TempDir(), "planls.exe")
	build := exec.Command("go", "build", "-trimpath", "-o", m.binary, "planls")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	out, err := build.CombinedOutput()
	if err == nil {
		m.plans, err = fixture.Plans(filepath.Join(m.home, ".claude", "plans"), 1000)
	}
	if err == nil {
		err = fixture.Transcripts(filepath.Join(m.home, ".claude", "projects"), m.plans, *transcriptBytes)
	}
	if err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return m
}

func (m machine) hook(b *testing.B, payload string) (answer string, cpu time.Duration) {
	return m.run(b, payload, "hook")
}

func (m machine) run(b *testing.B, payload, verb string) (answer string, cpu time.Duration) {
	command := exec.Command(m.binary, verb)
	command.Env = []string{"HOME=" + m.home, "USERPROFILE=" + m.home, "PENTIMENTO_DEBUG=1"}
	command.Stdin = strings.NewReader(payload)
	out, err := command.CombinedOutput()
	if err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return string(out), command.ProcessState.UserTime() + command.ProcessState.SystemTime()
}

func remove(b *testing.B, path string) {
	if err := os.RemoveAll(path); err != nil {
		b.Fatal(err)
	}
}

// grow repeats a transcript's first record, since a live session is always ahead of the cache.
func grow(b *testing.B, path string) {
	text, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	plantest.Write(b, path, string(text)+string(text[:bytes.IndexByte(text, '\n')+1]))
}
