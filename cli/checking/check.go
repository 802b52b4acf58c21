// Package checking holds the commands that report and mend findings.
package checking

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/ops"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		checkCommand(a),
		explainCommand(a),
	}
}

func checkCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Report what is wrong with the plans",
		Long:  "Report what is wrong with the plans, or with those at the given paths. The exit status is 1 if anything is reported.",
	}
	a.OutputFlags(command, format.GitHub)
	levels := []string{"hint", "information", "warning", "error"}
	severity := command.Flags().String("severity", plan.Information.String(), "report `LEVEL` and above: "+check.Join(levels))
	app.CompleteFlag(command, "severity", app.CompleteWords(levels...))
	fix := command.Flags().Bool("fix", false, "apply the fixes that involve no guess, then report what is left")
	diff := command.Flags().Bool("diff", false, "print what --fix would change, and write nothing")
	onlyPlans := command.Flags().Bool("only-plans", false, "pass over the named files that would not be found as plans, as a commit hook must")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		var least plan.Severity
		if err := least.UnmarshalText([]byte(*severity)); err != nil {
			return app.Usage(err)
		}
		if *diff && a.Format != format.Table {
			return app.Usagef("--diff prints a diff, so it cannot go with --format %s", a.Format)
		}
		included := paths
		if *onlyPlans {
			included = nil
		}
		w, err := a.Discover(included...)
		if err != nil {
			return err
		}
		a.ReadEverything(w)
		c := w.Snapshot()
		if *diff {
			return diffFixes(a, c, ops.Fixes(c, least, ops.Within(c, paths...)))
		}
		if *fix {
			applyFixes(a, w, ops.Fixes(c, least, ops.Within(c, paths...)))
			c = w.Snapshot()
		}
		files := ops.Within(c, paths...)
		if len(files) == 0 && !*onlyPlans {
			a.WarnNoPlans(c, paths)
		}
		findings := ops.Check(c, least, files...)
		// Only a finding that a verdict could answer is worth the time that git takes.
		if a.Judge(w, ops.Doubted(findings)...); w.Snapshot() != c {
			findings = ops.Check(w.Snapshot(), least, ops.Within(w.Snapshot(), paths...)...)
		}
		switch a.Format {
		case format.Table:
			printFindings(a, a.Screen, findings, len(ops.Readable(files)))
		case format.GitHub:
			format.PrintAnnotations(a.Screen, findings, cmp.Or(a.Env.Getenv("GITHUB_WORKSPACE"), a.ProjectRoot()))
		default:
			err = format.Records(a.Screen, a.Format, findings, findingRecordOf)
		}
		if err == nil && (len(findings) > 0 || len(c.StateFaults()) > 0) {
			return app.ErrReported
		}
		return err
	}
	return command
}

type findingRecord struct {
	Code     string `json:"code"`
	ID       string `json:"id"`
	Message  string `json:"message"`
	Hint     string `json:"hint"`
	Severity string `json:"severity"`
	Path     string `json:"path"`
	Line     int32  `json:"line"`
	Column   int32  `json:"column"` // in UTF-16 code units, as editors count
}

func findingRecordOf(f ops.Finding) findingRecord {
	return findingRecord{
		Code: f.Code, ID: f.ID((*lineage.Node).ID), Message: f.Message, Hint: f.Hint(),
		Severity: f.Severity.String(), Path: f.At.Path, Line: f.At.Start.Line + 1, Column: f.At.Start.UTF16 + 1,
	}
}

func printFindings(a *app.App, s *term.Screen, findings []ops.Finding, checked int) {
	summary := fmt.Sprintf("%s checked, %s", source.Count(checked, "plan"), source.Count(len(findings), "finding"))
	if len(findings) == 0 {
		s.Sentence(term.Plain, summary)
		return
	}
	rows, hints := make([][]term.Cell, len(findings)), map[string][]string{}
	for i, f := range findings {
		where := fmt.Sprintf("%s:%d", a.Spell(f.At.Path), f.At.Start.Line+1)
		rows[i] = []term.Cell{term.SeverityStyle(f.Severity).Cell(f.Code), term.Cyan.Cell(f.ID((*lineage.Node).ShortID)), term.Plain.Cell(f.Message), term.Dim.Cell(where)}
		if hint := f.Hint(); !slices.Contains(hints[f.Code], hint) {
			hints[f.Code] = append(hints[f.Code], hint)
		}
	}
	s.Table([]term.Column{{Heading: "CODE"}, {Heading: "PLAN"}, {Heading: "MESSAGE", Lead: true}, {Heading: "WHERE"}}, rows)
	s.PrintLines("")
	s.Sentence(term.Plain, summary)
	codes, narrow := slices.Sorted(maps.Keys(hints)), "<code>"
	for _, code := range codes {
		for _, hint := range hints[code] {
			s.PrintLines(s.Hanging("", term.Gap, term.Plain.Cell(code+": "), term.Dim.Cell(hint))...)
		}
	}
	if len(codes) == 1 {
		narrow = codes[0]
	}
	if narrow != check.UnreadableFile.Code {
		s.Sentence(term.Dim, "narrow with: planls list --finding "+narrow)
	}
}

func applyFixes(a *app.App, w *ops.Workspace, fixes []ops.Fix) {
	count := 0
	for _, fix := range fixes {
		fixed, err := fix.Settle(w)
		if err != nil {
			a.Warnf("%v", err)
		}
		if fixed {
			count++
		}
	}
	if count > 0 {
		a.Warnf("fixed %s", source.Count(count, "file"))
	}
}

// diffFixes prints what the fixes would change, and fails if that is anything.
func diffFixes(a *app.App, c *ops.Snapshot, fixes []ops.Fix) (outcome error) {
	for _, fix := range fixes {
		change, err := fix.Prepare(c)
		if err != nil {
			a.Warnf("%v", err)
		}
		if err != nil || len(change) > 0 {
			outcome = app.ErrReported
		}
		format.PrintDiff(a.Screen, change, a.Spell)
	}
	return outcome
}
