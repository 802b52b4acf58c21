package app

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"planls/analysis/calendar"
	"planls/analysis/check"
	"planls/analysis/plan"
	"planls/analysis/search"
	"planls/analysis/status"
	"planls/analysis/suggest"
	"planls/corpus/ops"
)

// FilterFlags adds the flags that narrow a list of plans. The filter is ready when the command runs.
func (a *App) FilterFlags(command *cobra.Command) *ops.Filter {
	f, flags := &ops.Filter{}, command.Flags()
	ChoicesFlag(command, &f.Statuses, "status", status.All, "only plans with this `STATUS`")
	ChoicesFlag(command, &f.Intents, "intent", status.Intents, "only plans with this `INTENT`")
	ChoicesFlag(command, &f.Sources, "source", ops.Sources(), "only plans from this `SOURCE`")
	ChoicesFlag(command, &f.States, "state", plan.States, "only plans in this `STATE` of their convention")
	projects := flags.StringArray("project", nil, "only plans of the project `NAME`, where . is the current one; repeat for any of several")
	flags.BoolVar(&f.Open, "open", false, "only plans that are not complete, superseded or abandoned")
	flags.BoolVar(&f.Starred, "starred", false, "only plans that are active or queued")
	flags.StringArrayVar(&f.Tags, "tag", nil, "only plans with this `TAG`; repeat to require several")
	title := flags.String("title", "", "only plans whose title matches `REGEX`, in any letter case")
	grep := flags.String("grep", "", "only plans whose title or body matches `REGEX`, in any letter case")
	flags.StringVar(&f.Finding, "finding", "", "only plans with a finding, or with the one that has this `[CODE]`")
	flags.StringVar(&f.Since, "since", "", "only plans from `WHEN` on: YYYY-MM-DD, or an age such as 5h, 3d, 2w")
	flags.StringVar(&f.Until, "until", "", "only plans up to and including `WHEN`")
	var date string
	ChoiceFlag(command, &date, "date", []string{"created", "modified"}, "the `DAY` that --since and --until test: created, or modified (the default)")
	CompleteFlag(command, "project", a.CompleteFrom(suggest.Projects))
	CompleteFlag(command, "tag", a.CompleteFrom(suggest.Tags))
	CompleteFlag(command, "finding", CompleteCodes)

	command.PreRunE = func(*cobra.Command, []string) error {
		for _, name := range *projects {
			if name != "" { // as from an unset variable
				f.Projects = append(f.Projects, a.ProjectName(name))
			}
		}
		var badTitle, badGrep error
		f.Title, badTitle = compileFilter("title", *title)
		f.Text, badGrep = compileFilter("grep", *grep)
		return cmp.Or(f.Check(), badTitle, badGrep, resolvePeriod(f, date, a.Env.Now()))
	}
	return f
}

// Narrows reports whether a filter tests anything.
func Narrows(f *ops.Filter) bool { return !reflect.ValueOf(*f).IsZero() }

// WithFindingValue gives a bare --finding its value. The flag parser knows optional values only
// in the form --finding=CODE, and pentimento's is --finding CODE.
func WithFindingValue(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		completing := i == len(args)-1 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
		if arg == "--finding" && !completing && (i == len(args)-1 || strings.HasPrefix(args[i+1], "-")) {
			args[i] += "=" + ops.AnyFinding
		}
	}
	return args
}

func compileFilter(flag, written string) (*search.Pattern, error) {
	if written == "" {
		return nil, nil
	}
	pattern, err := search.Compile(written)
	if err != nil {
		return nil, Usagef("invalid --%s regex: %s", flag, strings.TrimPrefix(err.Error(), "error parsing regexp: "))
	}
	return pattern, nil
}

func resolveDay(flag string, written *string, now time.Time) error {
	if age, ok := calendar.ParseAge(*written); ok {
		*written = calendar.LocalDay(now.Add(-age))
	} else if _, err := time.Parse(time.DateOnly, *written); err != nil && *written != "" {
		return Usagef("--%s '%s' is neither a day (YYYY-MM-DD) nor an age (14m, 5h, 3d, 2w, 1y)", flag, *written)
	}
	return nil
}

func resolvePeriod(f *ops.Filter, date string, now time.Time) error {
	if err := cmp.Or(resolveDay("since", &f.Since, now), resolveDay("until", &f.Until, now)); err != nil {
		return err
	}
	switch f.ByCreated = date == "created"; {
	case date != "" && f.Since == "" && f.Until == "":
		return Usagef("--date needs --since or --until")
	case f.Until != "" && f.Since > f.Until:
		return Usagef("--since %s is after --until %s", f.Since, f.Until)
	}
	return nil
}

// OrderFlags adds --sort and --order.
func OrderFlags(command *cobra.Command) *ops.Order {
	order := &ops.Order{By: ops.SortKeys[0]}
	ChoiceFlag(command, &order.By, "sort", ops.SortKeys, "sort by `KEY`: "+check.Join(ops.SortKeys))
	wordFlag(command, "order", "asc", []string{"asc", "desc"}, "`DIRECTION`: asc puts the newest last, desc first",
		func(word string) { order.Descending = word == "desc" })
	return order
}
