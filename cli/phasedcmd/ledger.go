package phasedcmd

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/corpus/disk"
	"planls/corpus/ops"
)

func ledgerCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "ledger",
		Short: "Add to or summarise the ledgers of a planning-with-files plan",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return app.Usagef("ledger takes add or summary") },
	}
	choice := chooseTask(a, command)
	choice.needsLedgers = true
	command.AddCommand(ledgerAddCommand(choice), &cobra.Command{
		Use:   "summary",
		Short: "Print the count of entries and phases, and each agent's last event",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			t, err := choice.read()
			if err == nil {
				fmt.Fprint(a.Stdout, t.LedgerSummary())
			}
			return err
		},
	})
	return command
}

func ledgerAddCommand(choice *taskChoice) *cobra.Command {
	var entry phased.Entry
	command := &cobra.Command{
		Use:   "add EVENT SUMMARY",
		Short: "Append an event to an agent's ledger",
		Long:  "Append an event to an agent's ledger. EVENT is one of " + check.Join(phased.Events) + ".",
		Args:  cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			entry.Event, entry.Summary = args[0], args[1]
			if err := ops.OneOf("event", entry.Event, phased.Events); err != nil {
				return err
			}
			if strings.TrimSpace(source.Printable(entry.Summary)) == "" {
				return app.Usagef("a ledger entry needs a summary")
			}
			return choice.change(func(t *phased.Task) (edit.Fix, error) {
				write := t.Record(entry, choice.Env.Now())
				return edit.Offer("Added to "+filepath.Base(write.Path), write), nil
			})
		},
	}
	command.Flags().StringVar(&entry.Agent, "agent", "main", "the `NAME` of the agent whose ledger it is")
	command.Flags().StringVar(&entry.Phase, "phase", "", "the number `N` of the phase concerned")
	command.Flags().StringSliceVar(&entry.Files, "files", nil, "the `FILES` concerned, separated by commas")
	return command
}

func whyUnread(c *ops.Snapshot, ledger string) error {
	_, err := c.Scope().Guard().ReadText(ledger)
	return cmp.Or(disk.Cause(err), errors.New("it has just been changed"))
}
