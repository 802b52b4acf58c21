package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/lineage"
	"planls/analysis/phased"
	"planls/analysis/source"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/config"
	"planls/corpus/disk"
)

func init() { register(newCommand) }

func newCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "new [TITLE...]",
		Short: "Start a plan from a template",
		Long:  "Start a plan in this project, and print its path. Nothing is overwritten.\n\nKinds:",
	}
	flags := command.Flags()
	dryRun := flags.Bool("dry-run", false, diffUsage)
	var kinds, optionNames []string
	for _, template := range analysis.Templates() {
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
	choiceFlag(command, &kind, "kind", kinds, "the `KIND` of plan")
	command.RunE = func(_ *cobra.Command, words []string) error {
		options := map[string]string{}
		for _, name := range optionNames {
			if flags.Changed(name) {
				options[name] = flags.Lookup(name).Value.String()
			}
		}
		return a.startPlan(kind, strings.Join(words, " "), options, *dryRun)
	}
	return command
}

func (a *app) startPlan(kind, title string, options map[string]string, dryRun bool) error {
	template, err := analysis.TemplateFor(kind)
	if err == nil {
		err = template.Accepts(options)
	}
	if err != nil {
		return usageError{err}
	}
	w, err := a.discover()
	if err != nil {
		return err
	}
	root := a.projectRoot()
	if kind == string(phased.Source) { // where use, phase, attest and ledger will look for it
		if root, err = w.PlanningRoot(a.env.Expand(".")); err != nil {
			return err
		}
	}
	var path string
	change, err := carryOut(w, dryRun, func(c *corpus.Snapshot) (change codeactions.Change, err error) {
		path, change, err = c.Start(kind, title, root, options)
		return change, err
	})
	if err != nil {
		return err
	}
	if dryRun {
		return a.printChange(change, true)
	}
	fmt.Fprintln(a.stdout, source.Printable(path))
	if folder := phased.Folder(filepath.Dir(path)); kind == string(phased.Source) && folder.CanBeChosen() {
		a.warnOfScripts(folder)
	}
	if template.NamesFolder(options) {
		a.warnIfUnlisted(w, kind, root, path)
	}
	return nil
}

// warnIfUnlisted says how to configure a folder in which a new plan is not found as its kind.
func (a *app) warnIfUnlisted(w *corpus.Workspace, kind, root, path string) {
	w.Rescan()
	c := w.Snapshot()
	if n := c.Graph().At(c.Canonical(path)); n != nil && string(n.Source) == kind {
		return
	}
	file, folder := a.env.Abbreviate(a.env.ConfigFile), filepath.Dir(path)
	if disk.Within(root, folder) {
		file, folder = config.ProjectFile, lineage.Relative(root, folder)
	}
	a.warnf("planls does not look for %s plans in that folder; add %s = [%q] under [conventions] in %s", kind, kind, folder, file)
}
