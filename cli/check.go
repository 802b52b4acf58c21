package cli

import (
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
)

func init() { register(checkCommand) }

func checkCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Report what is wrong with the plans",
		Long:  "Report what is wrong with the plans, or with those at the given paths. The exit status is 1 if anything is reported.",
	}
	out := outputFlags(command, formatGitHub)
	levels := []string{"hint", "information", "warning", "error"}
	severity := command.Flags().String("severity", plan.Information.String(), "report `LEVEL` and above: "+check.Join(levels))
	completeFlag(command, "severity", completeWords(levels...))
	fix := command.Flags().Bool("fix", false, "apply the fixes that involve no guess, then report what is left")
	diff := command.Flags().Bool("diff", false, "print what --fix would change, and write nothing")
	command.RunE = func(command *cobra.Command, paths []string) error {
		var least plan.Severity
		if err := least.UnmarshalText([]byte(*severity)); err != nil {
			return usageError{err}
		}
		if *diff && out.format != formatTable {
			return usagef("--diff prints a diff, so it cannot go with --format %s", out.format)
		}
		w, err := a.load(command.Context(), paths...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		s := a.screen(out.color)
		if *diff {
			return a.diffFixes(s, c, a.within(c, paths...), least)
		}
		if *fix {
			a.applyFixes(w, a.within(c, paths...), least)
			c = w.Snapshot()
		}
		files := a.within(c, paths...)
		if len(files) == 0 {
			a.warnNoPlans(c, paths)
		}
		findings := findingsIn(c, files, least)
		sortByCheck(findings)
		switch out.format {
		case formatTable:
			checked := slices.DeleteFunc(files, func(n *lineage.Node) bool { return !isListed(n) })
			a.printFindings(s, findings, len(checked))
			err = s.Flush()
		case formatGitHub:
			a.printAnnotations(s, findings)
			err = s.Flush()
		default:
			err = printRecords(s, out.format, findingRecords(findings))
		}
		if err == nil && len(findings) > 0 {
			return errReported
		}
		return err
	}
	return command
}

func (a *app) printFindings(s *screen, findings []finding, checked int) {
	summary := fmt.Sprintf("%s checked, %s", check.Count(checked, "plan"), check.Count(len(findings), "finding"))
	if len(findings) == 0 {
		s.sentence(plain, summary)
		return
	}
	rows, hints := make([][]cell, len(findings)), map[string][]string{}
	for i, f := range findings {
		where := fmt.Sprintf("%s:%d", a.spell(f.At.Path), f.At.Start.Line+1)
		rows[i] = []cell{{f.Code, severityStyle(f.Severity)}, {f.id((*lineage.Node).ShortID), cyan}, {f.Message, plain}, {where, dim}}
		if hint := f.hint(); !slices.Contains(hints[f.Code], hint) {
			hints[f.Code] = append(hints[f.Code], hint)
		}
	}
	s.table([]column{{heading: "CODE"}, {heading: "PLAN"}, {heading: "MESSAGE", lead: true}, {heading: "WHERE"}}, rows)
	s.printLines("")
	s.sentence(plain, summary)
	codes, narrow := slices.Sorted(maps.Keys(hints)), "<code>"
	for _, code := range codes {
		for _, hint := range hints[code] {
			s.printLines(indented("", gap, s.wrap(s.room(len(gap)), cell{code + ": ", plain}, cell{hint, dim}))...)
		}
	}
	if len(codes) == 1 {
		narrow = codes[0]
	}
	if narrow != check.UnreadableFile.Code {
		s.sentence(dim, "narrow with: planls list --finding "+narrow)
	}
}
