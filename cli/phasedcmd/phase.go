package phasedcmd

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/analysis/status"
	"planls/cli/app"
	"planls/corpus/ops"
)

func phaseCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "phase [N STATUS]",
		Short: "Set the status of a phase in a planning-with-files plan",
		Long: "Set phase N to pending, in_progress or complete. Words such as done, todo and in-progress will do. " +
			"Without arguments, list the phases.",
		Args: cobra.ArbitraryArgs,
	}
	choice := chooseTask(a, command)
	a.DryRunFlag(command, app.DiffUsage)
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch len(args) {
		case 0:
			return choice.listPhases()
		case 1:
			return app.Usagef("phase takes a number and a status, as in planls phase 2 complete")
		}
		return choice.setPhase(args[0], strings.Join(args[1:], " "))
	}
	command.AddCommand(&cobra.Command{
		Use:   "next [N]",
		Short: "Complete the current phase, or phase N, and start the next",
		Args:  cobra.MaximumNArgs(1),
		RunE:  func(_ *cobra.Command, args []string) error { return choice.advance(cmp.Or(args...)) },
	})
	return command
}

func (choice *taskChoice) listPhases() error {
	t, err := choice.read()
	if err != nil {
		return err
	}
	for _, p := range t.Phases {
		reached, note := "-", ""
		if s := p.Reached(); s != "" {
			reached = phased.Token(s)
			if p.Stated == "" {
				note = " (by its steps)"
			}
		}
		choice.Printf("%-13s%s%s", reached, p.Title, note)
	}
	choice.Printf("%s complete", t.Reached().Fraction())
	return nil
}

func (choice *taskChoice) setPhase(number, word string) error {
	wanted := status.SaidAlone(word)
	if wanted.Rank() < 0 {
		var tokens []string
		for _, s := range phased.Statuses {
			tokens = append(tokens, phased.Token(s))
		}
		return ops.OneOf("status", word, tokens)
	}
	return choice.change(func(t *phased.Task) (edit.Fix, error) {
		p, err := t.Numbered(number)
		if err != nil {
			return edit.Fix{}, err
		}
		return edit.Offer(p.String()+": "+phased.Token(wanted), t.SetStatus(p, wanted).Edits...), nil
	})
}

func (choice *taskChoice) advance(number string) error {
	return choice.change(func(t *phased.Task) (fix edit.Fix, err error) {
		p := t.Current()
		if number != "" {
			p, err = t.Numbered(number)
		} else if p != nil && p.IsStopped() {
			return fix, fmt.Errorf("%s is neither pending nor in progress; to complete it all the same, give its number", p)
		}
		if p == nil {
			return fix, cmp.Or(err, errors.New("the plan has no phase left to complete"))
		}
		outcome := p.String() + ": complete"
		if next := t.After(p); next != nil {
			outcome += "; " + next.String() + ": in_progress"
		}
		return edit.Offer(outcome, t.Advance(p).Edits...), nil
	})
}
