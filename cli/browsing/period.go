package browsing

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/cli/app"
)

// A period holds --since, --until and --date. Once resolved, its bounds are YYYY-MM-DD or empty.
type period struct{ since, until, date string }

func (p *period) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&p.since, "since", "", "only plans from `WHEN` on: YYYY-MM-DD, or an age such as 5h, 3d, 2w")
	command.Flags().StringVar(&p.until, "until", "", "only plans up to and including `WHEN`")
	app.ChoiceFlag(command, &p.date, "date", []string{"created", "modified"},
		"the `DAY` that --since and --until test: created, or modified (the default)")
}

func (p *period) resolve(now time.Time) error {
	if err := cmp.Or(resolveDay("since", &p.since, now), resolveDay("until", &p.until, now)); err != nil {
		return err
	}
	switch {
	case p.date != "" && p.since == "" && p.until == "":
		return app.Usagef("--date needs --since or --until")
	case p.until != "" && p.since > p.until:
		return app.Usagef("--since %s is after --until %s", p.since, p.until)
	}
	return nil
}

func resolveDay(flag string, written *string, now time.Time) error {
	if age, ok := plan.ParseAge(*written); ok {
		*written = plan.LocalDay(now.Add(-age))
	} else if _, err := time.Parse(time.DateOnly, *written); err != nil && *written != "" {
		return app.Usagef("--%s '%s' is neither a day (YYYY-MM-DD) nor an age (14m, 5h, 3d, 2w, 1y)", flag, *written)
	}
	return nil
}

func (p *period) holds(n *lineage.Node) bool {
	if p.since == "" && p.until == "" {
		return true
	}
	day := plan.LocalDay(n.Modified())
	if p.date == "created" {
		day = n.Created()
	}
	return p.since <= day && day <= cmp.Or(p.until, day)
}
