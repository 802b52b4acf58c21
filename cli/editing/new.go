package editing

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/corpus/config"
	"planls/corpus/disk"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

func newCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "new [TITLE...]",
		Short: "Start a plan from a template",
		Long:  "Start a plan in this project, and print its path. Nothing is overwritten.\n\nKinds:",
	}
	flags := command.Flags()
	a.DryRunFlag(command, app.DiffUsage)
	var kinds, optionNames []string
	for _, template := range ops.Kinds() {
		kinds = append(kinds, template.Name)
		command.Long += fmt.Sprintf("\n  %-21s%s", template.Name, template.Description)
		for _, option := range template.Options {
			if shared := flags.Lookup(option.Name); shared != nil {
				shared.Usage = template.Name + ", " + shared.Usage
				continue
			}
			usage := template.Name + ": " + option.Usage
			if option.Values != nil {
				usage += " (" + check.Join(option.Values) + ")"
			}
			optionNames = append(optionNames, option.Name)
			if option.Switch {
				flags.Bool(option.Name, false, usage)
			} else {
				flags.String(option.Name, "", usage)
			}
		}
	}
	kind := convention.Plain.Name
	app.ChoiceFlag(command, &kind, "kind", kinds, "the `KIND` of plan")
	command.RunE = func(_ *cobra.Command, words []string) error {
		options := map[string]string{}
		for _, name := range optionNames {
			if flags.Changed(name) {
				options[name] = flags.Lookup(name).Value.String()
			}
		}
		return startPlan(a, kind, strings.Join(words, " "), options)
	}
	return command
}

func startPlan(a *app.App, kind, title string, options map[string]string) error {
	template, err := ops.KindNamed(kind, options)
	if err != nil {
		return err
	}
	w, err := a.Discover()
	if err != nil {
		return err
	}
	root, session := a.ProjectRoot(), agent.New(w, a.Env.Expand("."), "").Session
	if template.Root != nil {
		if root, err = template.Root(session); err != nil {
			return err
		}
	}
	var path string
	change, err := a.Write(w, func(c *ops.Snapshot) (change ops.Change, err error) {
		path, change, err = ops.Start(c, kind, title, root, options)
		return change, err
	})
	if err != nil {
		return err
	}
	if a.DryRun {
		a.PrintChange(change)
		return nil
	}
	fmt.Fprintln(a.Stdout, source.Printable(path))
	if template.Caveat != nil {
		if caveat := template.Caveat(session, path); caveat != "" {
			a.Warnf("%s", caveat)
		}
	}
	if template.NamesFolder(options) {
		warnIfUnlisted(a, w, kind, root, path)
	}
	return nil
}

// warnIfUnlisted says how to configure a folder in which a new plan is not found as its kind.
func warnIfUnlisted(a *app.App, w *ops.Workspace, kind, root, path string) {
	w.Rescan()
	c := w.Snapshot()
	if n := c.Graph().At(c.Canonical(path)); n != nil && string(n.Source) == kind {
		return
	}
	file, folder := a.Env.Abbreviate(a.Env.ConfigFile), filepath.Dir(path)
	if disk.Within(root, folder) {
		file, folder = config.ProjectFile, lineage.Relative(root, folder)
	}
	a.Warnf("planls does not look for %s plans in that folder; add %s = [%q] under [conventions] in %s", kind, kind, folder, file)
}
