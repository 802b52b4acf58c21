package setup

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/config"
	"planls/corpus/discovery"
	"planls/corpus/ops"
)

// A doctorSection is one part of the report.
type doctorSection struct {
	title string
	notes func(a *app.App, c *ops.Snapshot) []doctorNote // with none, the section is left out
}

// A doctorNote says something about one subject, which is mostly a path.
type doctorNote struct {
	subject, detail string
	fault           bool // it needs mending, and makes the exit status 1
}

var doctorSections = []doctorSection{
	{"Plan folders", folderNotes},
	{"Skipped", skippedNotes},
	{"Transcripts", transcriptNotes},
	{"Repositories", repositoryNotes},
	{"Configuration", configNotes},
	{"Clean-up", cleanupNotes},
	{"Hooks", hookNotes},
	{"Active plan", activePlanNotes},
	{"Links passed over", linkNotes}, // last, since the others meet them
}

func doctorCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Say which folders are in use and why, what was skipped, and the configuration in force",
		Args:  cobra.NoArgs,
	}
	a.ColorFlag(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		// Unlike the other commands, it carries on past a broken configuration.
		w := ops.New(a.Env)
		w.AddProject(a.Env.Expand("."))
		w.Rescan()
		a.ReadEverything(w)
		s, healthy := a.Screen, true
		s.Linef(term.Plain, "planls %s", a.Version)
		for _, section := range doctorSections {
			notes := section.notes(a, w.Snapshot())
			if len(notes) > 0 {
				s.PrintLines("", s.Paint(term.Bold, section.title))
			}
			for _, note := range notes {
				look := term.Dim
				if note.fault {
					look, healthy = term.Red, false
				}
				text := s.Wrap(s.Room(2*len(term.Gap)), term.Plain.Cell(note.subject+": "), look.Cell(note.detail))
				s.PrintLines(term.Indented(term.Gap, term.Gap+term.Gap, text)...)
			}
		}
		if healthy {
			return nil
		}
		return app.ErrReported
	}
	return command
}

// folderNotes gives a line to each of the user's own folders, and to each other rule that found a plan.
func folderNotes(a *app.App, c *ops.Snapshot) (notes []doctorNote) {
	folders := c.Scope().Folders()
	counts := make([]int, len(folders))
	for _, n := range c.Graph().Plans() {
		if i := slices.IndexFunc(folders, func(f discovery.Folder) bool { return f.Holds(n.Path) }); i >= 0 && n.Unreadable == "" {
			counts[i]++
		}
	}
	var empty []string
	for i, f := range folders {
		if counts[i] > 0 || f.Root == "" && !f.Candidate {
			detail := ifPresent(f.Dir, source.Count(counts[i], "plan")) + " (" + f.Why + ")"
			notes = append(notes, doctorNote{subject: a.Env.Abbreviate(f.String()), detail: detail})
		} else if rule := a.Spell(f.String()); !f.Rare && !slices.Contains(empty, rule) {
			empty = append(empty, rule)
		}
	}
	if len(empty) > 0 {
		notes = append(notes, doctorNote{subject: "no plans in", detail: check.Join(empty)})
	}
	return notes
}

func ifPresent(path, detail string) string {
	if _, err := os.Stat(path); err != nil {
		return "not found"
	}
	return detail
}

func skippedNotes(a *app.App, c *ops.Snapshot) (notes []doctorNote) {
	for _, skip := range c.Skipped() {
		notes = append(notes, doctorNote{subject: a.Env.Abbreviate(skip.Path), detail: skip.Why})
	}
	return notes
}

func linkNotes(a *app.App, c *ops.Snapshot) (notes []doctorNote) {
	for _, link := range c.Scope().Guard().Refusals() {
		detail := "leads to " + a.Env.Abbreviate(link.Target) + ", and " + link.Why
		notes = append(notes, doctorNote{subject: a.Env.Abbreviate(link.Link), detail: detail})
	}
	return notes
}

func transcriptNotes(a *app.App, _ *ops.Snapshot) (notes []doctorNote) {
	for _, folder := range []struct{ path, whose string }{
		{a.Env.ClaudeSessions, "Claude Code's"}, {a.Env.CursorSessions, "Cursor's"}, {a.Env.Antigravity[0], "Antigravity's"},
		{a.Env.CacheDir, "the cache, which is safe to delete"},
	} {
		detail := ifPresent(folder.path, "found") + " (" + folder.whose + ")"
		notes = append(notes, doctorNote{subject: a.Env.Abbreviate(folder.path), detail: detail})
	}
	return notes
}

func configNotes(a *app.App, c *ops.Snapshot) (notes []doctorNote) {
	paths, configs := []string{a.Env.ConfigFile}, c.Scope().Configs()
	for _, root := range c.Scope().Roots() {
		paths = append(paths, filepath.Join(root, config.ProjectFile))
	}
	for _, path := range paths {
		note := doctorNote{subject: a.Env.Abbreviate(path), detail: "not found"}
		if i := slices.IndexFunc(configs, func(config config.Config) bool { return config.Path == path }); i >= 0 {
			note.detail, note.fault = describeConfig(configs[i]), configs[i].Err != nil
		}
		notes = append(notes, note)
	}
	for _, variable := range []string{
		"CLAUDE_CONFIG_DIR", "AGENT_PLANS_DIR", "AGENT_SESSIONS_DIR", "CURSOR_PLANS_DIR", "CURSOR_SESSIONS_DIR",
		"ANTIGRAVITY_BRAIN_DIR", "PENTIMENTO_NOW", "PENTIMENTO_COLUMNS",
	} {
		if value := a.Env.Getenv(variable); value != "" {
			notes = append(notes, doctorNote{subject: variable, detail: value})
		}
	}
	return notes
}

func describeConfig(config config.Config) string {
	if config.Err != nil {
		return "not in force; " + config.Err.Error()
	}
	parts := []string{"in force"}
	add := func(key string, values []string) {
		if len(values) > 0 {
			parts = append(parts, key+" "+term.Bracketed(values))
		}
	}
	add("folders", config.Folders)
	for _, convention := range slices.Sorted(maps.Keys(config.Conventions)) {
		add(string(convention), config.Conventions[convention])
	}
	add("exclude", config.Exclude)
	if config.Repository != nil {
		parts = append(parts, fmt.Sprint("repository is ", *config.Repository))
	}
	for _, code := range slices.Sorted(maps.Keys(config.Severity)) {
		parts = append(parts, code+" is "+config.Severity[code].String())
	}
	return strings.Join(parts, "; ")
}

func cleanupNotes(_ *app.App, c *ops.Snapshot) []doctorNote {
	notice := app.ExpiryNotice(c, c.Graph().Plans())
	if notice == "" {
		return nil
	}
	return []doctorNote{{subject: "agent folders", detail: notice}}
}
