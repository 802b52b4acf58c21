package editing

import (
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
	"planls/analysis/suggest"
	"planls/cli/app"
	"planls/corpus/ops"
)

type setFlags struct {
	ops.Set
	built builtFlags
}

func setCommand(a *app.App) *cobra.Command {
	var f setFlags
	command := &cobra.Command{
		Use:   "set ID... | --built [ID...]",
		Short: "Change the status, intent, parent, project or tags of plans",
		Args: func(command *cobra.Command, ids []string) error {
			if f.built.wanted {
				return nil
			}
			return cobra.MinimumNArgs(1)(command, ids)
		},
		ValidArgsFunction: a.CompleteIDs,
		RunE: func(command *cobra.Command, ids []string) error {
			if err := f.built.check(command); err != nil {
				return err
			}
			if f.built.wanted {
				return f.built.run(a, ids)
			}
			if err := f.check(command); err != nil {
				return err
			}
			w, err := f.resolve(a, ids)
			if err != nil {
				return err
			}
			before := w.Snapshot()
			plans, err := before.LookupPlans(ids...)
			if err != nil {
				return err
			}
			change, err := a.Write(w, f.Prepare)
			if err != nil {
				return err
			}
			warnOf(a, change)
			f.report(a, before, plans, change)
			return nil
		},
	}
	f.add(a, command)
	f.built.add(a, command)
	return command
}

func (f *setFlags) add(a *app.App, command *cobra.Command) {
	flags := command.Flags()
	app.ChoiceFlag(command, &f.Status, "status", status.All, "store and pin this `STATUS`: "+check.Join(status.All))
	flags.BoolVar(&f.Unpin, "unpin", false, "let the status follow the text again")
	app.ChoiceFlag(command, &f.Intent, "intent", status.Intents, "store this `INTENT`: "+check.Join(status.Intents))
	flags.StringVar(&f.ParentID, "parent", "", "store the plan `ID` as the parent")
	flags.BoolVar(&f.ClearParent, "clear-parent", false, "leave the plan with no parent, derived or stored")
	flags.StringVar(&f.SupersededByID, "superseded-by", "", "mark the plan superseded by the plan `ID`")
	flags.StringVar(&f.Project, "project", "", "store the project `NAME`; . is the current one")
	flags.BoolVar(&f.ClearProject, "clear-project", false, "leave the plan with no project, derived or stored")
	flags.StringArrayVar(&f.AddTags, "add-tag", nil, "add a `TAG`; may be repeated")
	flags.StringArrayVar(&f.RemoveTags, "remove-tag", nil, "remove a `TAG`; may be repeated")
	flags.BoolVar(&f.ClearTags, "clear-tags", false, "remove every tag")
	a.DryRunFlag(command, app.DryRunUsage)
	app.CompleteFlag(command, "parent", a.CompleteIDs)
	app.CompleteFlag(command, "superseded-by", a.CompleteIDs)
	app.CompleteFlag(command, "project", a.CompleteFrom(suggest.Projects))
	app.CompleteFlag(command, "add-tag", a.CompleteFrom(suggest.Tags))
	app.CompleteFlag(command, "remove-tag", a.CompleteFrom(suggest.Tags))
}

func (f *setFlags) check(command *cobra.Command) error {
	given := command.Flags().Changed
	for _, pair := range [][2]string{
		{"status", "unpin"}, {"parent", "clear-parent"}, {"project", "clear-project"},
		{"add-tag", "clear-tags"}, {"remove-tag", "clear-tags"},
	} {
		if given(pair[0]) && given(pair[1]) {
			return app.Usagef("--%s cannot go with --%s", pair[0], pair[1])
		}
	}
	for _, tag := range f.AddTags {
		if slices.Contains(f.RemoveTags, tag) {
			return app.Usagef("tag '%s' is both added and removed", tag)
		}
	}
	switch count := command.Flags().NFlag(); {
	case count == 0 || count == 1 && given("dry-run"):
		return app.Usagef("nothing to set; give a flag such as --status, --intent, --parent, --project or --add-tag")
	case given("parent") && f.ParentID == "":
		return app.Usagef("--parent needs a plan; use --clear-parent for none")
	case given("superseded-by") && f.SupersededByID == "":
		return app.Usagef("--superseded-by needs a plan")
	case given("project") && f.Project == "":
		return app.Usagef("--project needs a name; use --clear-project for none")
	case given("superseded-by") && f.Status != "" && f.Status != status.Superseded:
		return app.Usagef("--superseded-by cannot go with --status %s", f.Status)
	}
	return nil
}

// resolve reads what the settings depend on. Only a derived value waits for the transcripts.
func (f *setFlags) resolve(a *app.App, ids []string) (*ops.Workspace, error) {
	w, err := a.Discover()
	if err != nil {
		return nil, err
	}
	if w.Mention(append(ids, f.ParentID, f.SupersededByID)...); f.ClearParent || f.ClearProject {
		a.ReadEverything(w)
	}
	plans, _ := w.Snapshot().LookupPlans(ids...)
	if slices.ContainsFunc(plans, func(n *lineage.Node) bool { return n.State != "" || n.Declared.From == plan.FromSuffix }) {
		w.ReadAll() // its name may change, and any plan may link to it
	}
	f.Plans, f.Project = ids, a.ProjectName(f.Project)
	return w, nil
}
