package phasedcmd

import (
	"errors"

	"github.com/spf13/cobra"

	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/cli/app"
)

func attestCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "attest [ID]",
		Short: "Vouch for a planning-with-files plan as it stands",
		Long: "Store the SHA-256 of task_plan.md beside it. " +
			"After any change the plan is withheld from the agent until it is attested again.",
		Args: cobra.MaximumNArgs(1),
	}
	choice := chooseTask(a, command)
	show := command.Flags().Bool("show", false, "print the stored hash")
	remove := command.Flags().Bool("clear", false, "remove the stored hash")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 && choice.name != "" {
			return app.Usagef("give the plan as an argument or with --plan, not both")
		} else if len(args) > 0 {
			choice.name = args[0]
		}
		switch {
		case *show && *remove:
			return app.Usagef("--show and --clear cannot be used together")
		case *show:
			return choice.showAttestation()
		}
		return choice.change(func(t *phased.Task) (edit.Fix, error) {
			if *remove {
				return edit.Offer("Attestation cleared", t.Attestation.Clear().Edits...), nil
			}
			return edit.Offer("Attested: "+t.Attestation.Actual, t.Attestation.Attest().Edits...), nil
		})
	}
	return command
}

func (choice *taskChoice) showAttestation() error {
	t, err := choice.read()
	if err != nil {
		return err
	}
	if t.Attestation.Missing() {
		return errors.New("the plan is not attested")
	}
	choice.Printf("%s", t.Attestation.Claimed())
	if t.Attestation.Broken() {
		choice.Warnf("the plan has changed since; its hash is now %s", t.Attestation.Actual)
	}
	return nil
}
