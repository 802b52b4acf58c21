package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/phased"
	"planls/analysis/source"
	"planls/analysis/wish"
	"planls/codeactions"
)

func init() { register(phaseCommand) }

func phaseCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "phase [N STATUS]",
		Short: "Set the status of a phase in a planning-with-files plan",
		Long:  "Set phase N to pending, in_progress or complete. Without arguments, list the phases.",
	}
	choice := a.chooseTask(command)
	command.Args = cobra.ArbitraryArgs
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch len(args) {
		case 0:
			return choice.listPhases()
		case 2:
			return choice.setPhase(args[0], args[1])
		}
		return usagef("phase takes a number and a status, as in planls phase 2 complete")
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
		stated := "-"
		if p.Stated != "" {
			stated = phased.Token(p.Stated)
		}
		fmt.Fprintf(choice.stdout, "%-13s%s\n", stated, source.Printable(p.Title))
	}
	fmt.Fprintf(choice.stdout, "%d/%d complete\n", t.Count.Complete, t.Count.Total)
	return nil
}

func (choice *taskChoice) setPhase(number, token string) error {
	var tokens []string
	for _, s := range phased.Statuses {
		tokens = append(tokens, phased.Token(s))
	}
	i := slices.Index(tokens, token)
	if i < 0 {
		return usageError{codeactions.OffVocabulary("status", token, tokens)}
	}
	return choice.change(func(t *phased.Task) (wish.Fix, error) {
		p, err := t.Numbered(number)
		if err != nil {
			return wish.Fix{}, err
		}
		return wish.Offer(p.String()+": "+token, t.SetStatus(p, phased.Statuses[i]).Wishes...), nil
	})
}

func (choice *taskChoice) advance(number string) error {
	return choice.change(func(t *phased.Task) (fix wish.Fix, err error) {
		p := t.Current()
		if number != "" {
			p, err = t.Numbered(number)
		}
		if p == nil {
			return fix, cmp.Or(err, phased.ErrNothingLeft)
		}
		outcome := p.String() + ": complete"
		if next := t.After(p); next != nil {
			outcome += "; " + next.String() + ": in_progress"
		}
		return wish.Offer(outcome, t.Advance(p).Wishes...), nil
	})
}
