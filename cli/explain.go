package cli

import (
	"github.com/spf13/cobra"

	"planls/analysis"
)

func init() { register(explainCommand) }

func explainCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:               "explain [CODE]",
		Short:             "Say what a finding's code means, or list the codes",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: firstArgument(completeCodes),
	}
	var color string
	colorFlag(command, &color)
	command.RunE = func(_ *cobra.Command, args []string) error {
		s := a.screen(color)
		if len(args) == 0 {
			var rows [][]cell
			for _, c := range analysis.Checks() {
				rows = append(rows, []cell{{c.Code, plain}, {c.Severity.String(), severityStyle(c.Severity)}, {c.Summary, plain}})
			}
			s.table([]column{{heading: "CODE"}, {heading: "SEVERITY"}, {heading: "FINDS", least: 20}}, rows)
			return s.Flush()
		}
		c, err := analysis.CheckFor(args[0])
		if err != nil {
			return usageError{err}
		}
		s.printLines(s.paint(bold, c.Code)+" ("+s.paint(severityStyle(c.Severity), c.Severity.String())+")", "")
		s.sentence(plain, c.Summary)
		s.printLines("")
		s.sentence(plain, c.Explanation)
		s.printLines("")
		s.sentence(plain, "To mend it: "+c.Hint)
		if c.ConventionHint != "" {
			s.sentence(plain, "In a convention's plan: "+c.ConventionHint)
		}
		return s.Flush()
	}
	return command
}
