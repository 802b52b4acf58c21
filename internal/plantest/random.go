package plantest

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync"
)

// A Random writes plans from so few names that they keep meeting: as parents, namesakes and loops.
type Random struct{ *rand.Rand }

// NewRandom returns a writer whose output follows from the seed.
func NewRandom(seed uint64) Random { return Random{rand.New(rand.NewPCG(seed, 0))} }

// Pick returns one of the choices.
func (r Random) Pick(choices ...string) string { return choices[r.IntN(len(choices))] }

func (r Random) name() string {
	return r.Pick("cache-red-owl", "login-calm-fox", "store-shy-elk", "sync-red-owl", "login-calm-fox-agent-a1",
		r.Pick("cache-red-owl-design", "cache-red-owl-v2", "sync-phase-1", "sync-phase-2", "sync-part-2"))
}

// Path is a place for a plan below a home, whose project is the folder "project".
func (r Random) Path(home string) string {
	return filepath.Join(home, strings.ReplaceAll(r.Pick(
		".claude/plans/NAME.md", ".claude/plans/NAME.md", ".claude/plans/NAME.md", ".cursor/plans/NAME.plan.md",
		"project/plans/NAME.md", "project/plans/NAME.md", "project/plans/NAME.md", "project/plans/done/NAME.md",
		"project/docs/plans/NAME.md", "project/plans/NAME/plan.md",
		r.Pick("project/plans/NAME/implementation_plan.md", "project/plans/NAME/task.md"),
		r.Pick("project/.claude/plans/NAME.md", "project/.claude/plans/NAME-DONE.md", "project/.claude/plans/NAME-BLOCKED.md"),
		"project/openspec/changes/NAME/"+r.Pick("tasks.md", "proposal.md", "design.md", "specs/cache/spec.md"),
		"project/.planning/phases/01-NAME/01-01-"+r.Pick("PLAN.md", "SUMMARY.md"),
		r.Pick("project/task_plan.md", "project/progress.md", "project/findings.md"),
		r.Pick("project/.planning/NAME/task_plan.md", "project/.planning/NAME/progress.md"),
	), "NAME", r.name()))
}

var samples = sync.OnceValue(Markdown)

// Text is a file for a path. Where a convention may claim it, it is mostly one from testdata.
func (r Random) Text(path string) string {
	sign := map[string]string{"task_plan.md": "Phase", "progress.md": "Task"}[filepath.Base(path)]
	if strings.Contains(filepath.ToSlash(path), "project/.claude/") {
		sign = "**Status"
	}
	if sign != "" && r.IntN(5) > 0 {
		for {
			if text := r.Pick(samples()...); strings.Contains(text, sign) {
				return text
			}
		}
	}
	text := ""
	if r.IntN(4) > 0 {
		text = "---\n" + r.Pick("", "", "name: "+r.name()+"\n") + "pentimento:\n" + r.some(r.field) + "---\n"
	}
	return text + r.Pick("# Café 😀\n\n", "# Title\n\n", "# 计划\n\n", "") + r.some(r.sentence) + "## Progress\n\n" + r.some(r.step)
}

// Line is a whole line of the kind that changes a plan's findings, or those of its relatives.
func (r Random) Line() string { return r.Pick(r.field(), r.sentence(), r.step()) }

func (r Random) some(line func() string) (lines string) {
	for range r.IntN(4) {
		lines += line()
	}
	return lines
}

func (r Random) field() string {
	return "  " + r.Pick(
		"parent: "+r.name(), "parent: "+r.name(), "parent: "+r.name(), "parent: done/"+r.name(), "parent: red-owl",
		"superseded_by: "+r.name(), "root: true", "pinned: true", "project: "+r.Pick("shop", "project", `""`),
		"status: "+r.Pick("complete", "partial", "superseded", "Complete", "compete"), "intent: "+r.Pick("active", "ACTIVE", "actve"),
		"tags: [auth]", "tags: [auth]", "tags: [auth, speed]", "tags: [Auth, two words]", "created: 2026-03-0"+r.Pick("1", "2", "3"),
		"note: a: b",
	) + "\n"
}

func (r Random) sentence() string {
	return r.Pick(
		"Parent: "+r.name()+".md", "Supersedes: "+r.name(), "Supersedes: [it](done/"+r.name()+".md)", "Superseded by: "+r.name()+".md",
		"Continues "+r.name()+".md.", "Continues "+r.name()+".", "After calm-fox.", "See [it]("+r.name()+".md).",
		"**Spec:** "+r.name()+".md", "Depends on: "+r.Pick("Phase 1", "[["+r.name()+"]]"),
		"- [Part 1]("+r.name()+".md)\n- [Part 2]("+r.name()+".md)",
		r.Pick("See [it](../"+r.name()+"/plan.md).", "Parent: [it]("+r.name()+"/)"), "Parent: ~/.claude/plans/"+r.name()+".md", "Status: "+r.Pick("Done", "In progress", "Draft"),
	) + "\n\n"
}

func (r Random) step() string { return r.Pick("- [ ] Open\n", "- [x] Done\n", "- [/] Begun\n") }
