package checking

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

func explainCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:               "explain [CODE]",
		Short:             "Say what a finding's code means, or list the codes",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: app.FirstArgument(app.CompleteCodes),
	}
	a.ColorFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		s := a.Screen
		if len(args) == 0 {
			var rows [][]term.Cell
			for _, c := range ops.Checks() {
				rows = append(rows, []term.Cell{term.Plain.Cell(c.Code), term.SeverityStyle(c.Severity).Cell(c.Severity.String()), term.Plain.Cell(c.Summary)})
			}
			s.Table([]term.Column{{Heading: "CODE"}, {Heading: "SEVERITY"}, {Heading: "FINDS", Least: 20}}, rows)
			return nil
		}
		c, err := ops.CheckFor(args[0])
		if err != nil {
			return app.Usage(err)
		}
		s.PrintLines(s.Paint(term.Bold, c.Code)+" ("+s.Paint(term.SeverityStyle(c.Severity), c.Severity.String())+")", "")
		s.Sentence(term.Plain, c.Summary)
		s.PrintLines("")
		s.Sentence(term.Plain, c.Explanation)
		s.PrintLines("")
		s.Sentence(term.Plain, "To mend it: "+c.Hint)
		if c.ConventionHint != "" {
			s.Sentence(term.Plain, "In a convention's plan: "+c.ConventionHint)
		}
		return nil
	}
	return command
}
