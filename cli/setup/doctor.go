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

// A doctor prints its report, a section at a time.
type doctor struct {
	*app.App
	snapshot *ops.Snapshot
	heading  string // of the section, until its first line is printed
	outcome  error
}

var doctorSections = []struct {
	heading string
	print   func(*doctor)
}{
	{"Plan folders", (*doctor).folders},
	{"Skipped", (*doctor).skipped},
	{"Transcripts", (*doctor).transcripts},
	{"Repositories", (*doctor).repositories},
	{"Configuration", (*doctor).configuration},
	{"Clean-up", (*doctor).cleanUp},
	{"Hooks", (*doctor).hooks},
	{"Active plan", (*doctor).activePlan},
	{"Links passed over", (*doctor).links}, // last, since the others meet them
}

func doctorCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Say which folders are in use and why, what was skipped, and the configuration in force",
		Args:  cobra.NoArgs,
	}
	a.ColorFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		// Unlike the other commands, it carries on past a broken configuration.
		w := ops.New(a.Env)
		w.AddProject(a.Env.Expand("."))
		w.Rescan()
		a.ReadEverything(w)
		a.Printf("planls %s", a.Version)
		d := &doctor{App: a, snapshot: w.Snapshot()}
		for _, section := range doctorSections {
			d.heading = section.heading
			section.print(d)
		}
		return d.outcome
	}
	return command
}

// note prints a line on a subject, which is mostly a path.
func (d *doctor) note(subject, detail string) { d.line(subject, term.Dim.Cell(detail)) }

// fault is a note on what needs mending, and makes the exit status 1.
func (d *doctor) fault(subject, detail string) {
	d.line(subject, term.Red.Cell(detail))
	d.outcome = app.ErrReported
}

func (d *doctor) line(subject string, detail term.Cell) {
	s := d.Screen
	if d.heading != "" {
		s.PrintLines("", s.Paint(term.Bold, d.heading))
		d.heading = ""
	}
	s.PrintLines(s.Hanging(term.Gap, term.Gap+term.Gap, term.Plain.Cell(d.Env.Abbreviate(subject)+": "), detail)...)
}

// folders gives a line to each of the user's own folders, and to each other rule that found a plan.
func (d *doctor) folders() {
	folders := d.snapshot.Scope().Folders()
	counts := make([]int, len(folders))
	for _, n := range ops.Readable(d.snapshot.Graph().Plans()) {
		if i := slices.IndexFunc(folders, func(f discovery.Folder) bool { return f.Holds(n.Path) }); i >= 0 {
			counts[i]++
		}
	}
	var empty []string
	for i, f := range folders {
		if counts[i] > 0 || f.Root == "" && !f.Candidate {
			d.note(f.String(), ifPresent(f.Dir, source.Count(counts[i], "plan"))+" ("+f.Why+")")
		} else if rule := d.Spell(f.String()); !f.Rare && !slices.Contains(empty, rule) {
			empty = append(empty, rule)
		}
	}
	if len(empty) > 0 {
		d.note("no plans in", check.Join(empty))
	}
}

func ifPresent(path, detail string) string {
	if _, err := os.Stat(path); err != nil {
		return "not found"
	}
	return detail
}

func (d *doctor) skipped() {
	for _, skip := range d.snapshot.Skipped() {
		d.note(skip.Path, skip.Why)
	}
}

func (d *doctor) links() {
	for _, link := range d.snapshot.Scope().Guard().Refusals() {
		d.note(link.Link, "leads to "+d.Env.Abbreviate(link.Target)+", and "+link.Why)
	}
}

func (d *doctor) transcripts() {
	folder := func(path, whose string) { d.note(path, ifPresent(path, "found")+" ("+whose+")") }
	folder(d.Env.ClaudeSessions, "Claude Code's")
	folder(d.Env.CursorSessions, "Cursor's")
	folder(d.Env.Antigravity[0], "Antigravity's")
	folder(d.Env.CacheDir, "the cache, which is safe to delete")
}

func (d *doctor) configuration() {
	paths, configs := []string{d.Env.ConfigFile}, d.snapshot.Scope().Configs()
	for _, root := range d.snapshot.Scope().Roots() {
		paths = append(paths, filepath.Join(root, config.ProjectFile))
	}
	for _, path := range paths {
		switch i := slices.IndexFunc(configs, func(config config.Config) bool { return config.Path == path }); {
		case i < 0:
			d.note(path, "not found")
		case configs[i].Err != nil:
			d.fault(path, "not in force; "+configs[i].Err.Error())
		default:
			d.note(path, describeConfig(configs[i]))
		}
	}
	for _, variable := range []string{
		"CLAUDE_CONFIG_DIR", "AGENT_PLANS_DIR", "AGENT_SESSIONS_DIR", "CURSOR_PLANS_DIR", "CURSOR_SESSIONS_DIR",
		"ANTIGRAVITY_BRAIN_DIR", "PENTIMENTO_NOW", "PENTIMENTO_COLUMNS",
	} {
		if value := d.Env.Getenv(variable); value != "" {
			d.note(variable, value)
		}
	}
}

func describeConfig(config config.Config) string {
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

func (d *doctor) cleanUp() {
	if notice := app.ExpiryNotice(d.snapshot, d.snapshot.Graph().Plans()); notice != "" {
		d.note("agent folders", notice)
	}
}
