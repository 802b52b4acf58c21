package editing

import (
	"cmp"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

// builtFlags are those of "set --built", which takes the filters of "list" in place of settings.
type builtFlags struct {
	wanted  bool
	filter  *ops.Filter
	filters *cobra.Command // only holds their flags
}

func (b *builtFlags) add(a *app.App, command *cobra.Command) {
	command.Flags().BoolVar(&b.wanted, "built", false, "confirm the plans that the repository makes complete: those named, or all that pass the filters of list")
	b.filters = &cobra.Command{}
	b.filter = a.FilterFlags(b.filters)
	b.filters.Flags().VisitAll(func(filter *pflag.Flag) {
		if setting := command.Flags().Lookup(filter.Name); setting != nil {
			setting.Value = sharedValue{setting.Value, filter.Value}
		} else {
			filter.Hidden = true
			command.Flags().AddFlag(filter)
		}
	})
}

// A sharedValue is a flag such as --status, which is a setting, or with --built a filter.
type sharedValue struct {
	pflag.Value
	filter pflag.Value
}

func (v sharedValue) Set(word string) error { return cmp.Or(v.Value.Set(word), v.filter.Set(word)) }

// check refuses a filter without --built and a setting with it, and readies the filter.
func (b *builtFlags) check(command *cobra.Command) (err error) {
	command.Flags().Visit(func(flag *pflag.Flag) {
		switch filter := b.filters.Flags().Lookup(flag.Name); {
		case !b.wanted && filter == flag:
			err = app.Usagef("--%s picks plans for --built, and cannot go without it", flag.Name)
		case b.wanted && filter == nil && flag.Name != "built" && flag.Name != "dry-run":
			err = app.Usagef("--built cannot go with --%s", flag.Name)
		}
	})
	return cmp.Or(err, b.filters.PreRunE(command, nil))
}

func (b *builtFlags) run(a *app.App, ids []string) error {
	w, plans, err := a.LoadNamed(ids...)
	if err != nil {
		return err
	}
	for _, n := range plans {
		if err := ops.CanConfirm(n); err != nil {
			return err
		}
	}
	if len(ids) == 0 {
		plans = a.PlansIn(w.Snapshot())
	}
	built, looking := ops.Built(b.filter.Select(w.Snapshot(), plans))
	if len(ids) > 0 { // whoever names a plan has made up their mind
		built, looking = append(built, looking...), nil
	}
	if len(built) > 0 {
		if _, err := a.Write(w, ops.Confirm(built).Prepare); err != nil {
			return err
		}
	}
	for _, n := range built {
		a.Screen.PrintLines(a.Screen.Hanging("", term.Gap, term.Cyan.Cell(n.ShortID()), term.Plain.Cell(": "+n.Verdict()))...)
	}
	a.Didf("%s set to complete", source.Count(len(built), "plan"))
	if len(looking) > 0 {
		a.Screen.Sentence(term.Dim, "left, since work on them may not be over: "+app.FirstIDs(looking, 5)+"; name a plan to confirm it")
	}
	return nil
}
