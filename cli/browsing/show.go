package browsing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/header"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/ops"
)

type bodyRecord struct {
	format.PentimentoFields
	Body string `json:"body"`
	format.AddedFields
}

func showCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:               "show ID",
		Short:             "Show a plan's fields, findings and text",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: app.FirstArgument(a.CompleteIDs),
	}
	a.AllFlag(command)
	a.OutputFlags(command)
	full := command.Flags().Bool("full", false, "on a terminal, page the whole text instead of clipping it to the screen")
	noPager := command.Flags().Bool("no-pager", false, "never start a pager")
	command.RunE = func(_ *cobra.Command, args []string) error {
		w, named, err := a.LoadNamed(args...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		n, s := named[0], a.Screen
		p, err := c.Open(n)
		if err != nil {
			return err
		}
		if a.Format != format.Table {
			return format.Records(s, a.Format, named, func(n *lineage.Node) bodyRecord {
				record := format.RecordOf(ops.RowOf(c, n))
				return bodyRecord{record.PentimentoFields, p.Doc.Text[p.Doc.Header.Span.End:], record.AddedFields}
			})
		}
		lines := slices.Concat(fieldLines(a, s, c, p), verdictLines(s, n), findingLines(s, c, n))
		heading := len(lines)
		if body := s.Markdown(bodyWithoutTitle(p.Doc)); len(body) > 0 {
			lines = slices.Concat(lines, []string{""}, body)
		}
		const reserved = 2 // for the note on clipping, and the prompt
		if shown := max(heading, s.Height-reserved); s.Height > 0 && len(lines) > shown+1 {
			if !*full {
				note := fmt.Sprintf("... %d more lines; planls show %s --full", len(lines)-shown, n.ShortID())
				lines = append(lines[:shown], s.Paint(term.Dim, note))
			} else if !*noPager && s.Page(lines) {
				return nil
			}
		}
		s.PrintLines(lines...)
		return nil
	}
	return command
}

func fieldLines(a *app.App, s *term.Screen, c *ops.Snapshot, p *ops.Open) []string {
	n := p.Node
	labelled := func(name string, value term.Cell) term.Cell {
		if value.Text != "" {
			value.Text = name + ": " + value.Text
		}
		return value
	}
	field := func(name string) term.Cell { return labelled(name, planCell(ops.RowOf(c, n), name)) }
	text := func(name, value string) term.Cell { return labelled(name, term.Plain.Cell(value)) }
	var others []term.Cell
	if n.Stored.Pinned() {
		others = append(others, text(plan.KeyPinned, "true"))
	}
	for _, entry := range p.Doc.Header.Entries {
		if entry.Kind == header.Scalar && !n.Stored.Field(entry.Key).Ours() {
			others = append(others, text(entry.Key, strings.TrimSpace(entry.Value)))
		}
	}
	lines := s.Wrap(s.Room(0), term.Bold.Cell("# "+n.Label()))
	for _, row := range [][]term.Cell{
		{text("id", n.ID())},
		{text("path", a.Env.Abbreviate(n.Path))},
		{field("status"), field("intent"), field("tags")},
		{text("parent", n.ParentID()), field("project"), text("superseded by", n.SupersededBy())},
		{field("created"), field("source"), labelled("modified", term.Dim.Cell(localMinute(n.Modified())))},
		{text("status from", n.Status().Name()), field("state"), field("progress")},
		others,
	} {
		lines = append(lines, s.Fields(s.Room(0), row...)...)
	}
	return lines
}

func findingLines(s *term.Screen, c *ops.Snapshot, n *lineage.Node) (lines []string) {
	for _, f := range ops.Check(c, plan.Information, n) {
		hint := strings.Replace(f.Hint(), "planls show <id>, then ", "", 1) // the user has just done that
		lines = append(lines, s.Hanging("", term.Gap, term.SeverityStyle(f.Severity).Cell(f.Code), term.Plain.Cell(": "+f.Message))...)
		lines = append(lines, s.Hanging(term.Gap, term.Gap, term.Dim.Cell(hint))...)
	}
	if lines != nil {
		lines = slices.Insert(lines, 0, "")
	}
	return lines
}

func bodyWithoutTitle(doc *plan.Document) string {
	start := doc.Header.Span.End
	if title := doc.Heading; title != nil && strings.TrimSpace(doc.Text[start:max(start, title.Line.Start)]) == "" {
		start = title.Line.End
	}
	return doc.Text[start:]
}
