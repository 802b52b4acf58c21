package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis"
	"planls/analysis/header"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus"
)

func init() { register(showCommand) }

type bodyRecord struct {
	pentimentoFields
	Body string `json:"body"`
	addedFields
}

func showCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:               "show ID",
		Short:             "Show a plan's fields, findings and text",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: firstArgument(a.completeIDs),
	}
	out := outputFlags(command)
	full := command.Flags().Bool("full", false, "on a terminal, page the whole text instead of clipping it to the screen")
	noPager := command.Flags().Bool("no-pager", false, "never start a pager")
	command.RunE = func(command *cobra.Command, args []string) error {
		w, named, err := a.loadNamed(command.Context(), args...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		n, s := named[0], a.screen(out.color)
		p, err := c.Open(n)
		if err != nil {
			return err
		}
		if out.format != formatTable {
			record, body := recordOf(c, n), p.Doc.Text[p.Doc.Header.Span.End:]
			return printRecords(s, out.format, []bodyRecord{{record.pentimentoFields, body, record.addedFields}})
		}
		lines := slices.Concat(a.fieldLines(s, c, p), findingLines(s, c, n))
		heading := len(lines)
		if body := s.markdown(bodyWithoutTitle(p.Doc)); len(body) > 0 {
			lines = slices.Concat(lines, []string{""}, body)
		}
		const reserved = 2 // for the note on clipping, and the prompt
		if shown := max(heading, s.height-reserved); s.height > 0 && len(lines) > shown+1 {
			if !*full {
				note := fmt.Sprintf("... %d more lines; planls show %s --full", len(lines)-shown, n.ShortID())
				lines = append(lines[:shown], s.paint(dim, note))
			} else if !*noPager && a.page(lines) {
				return nil
			}
		}
		s.printLines(lines...)
		return s.Flush()
	}
	return command
}

func (a *app) fieldLines(s *screen, c *corpus.Snapshot, p *analysis.Open) []string {
	n := p.Node
	labelled := func(name string, value cell) cell {
		if value.text != "" {
			value.text = name + ": " + value.text
		}
		return value
	}
	field := func(name string) cell { return labelled(name, planCell(c, n, name)) }
	text := func(name, value string) cell { return labelled(name, cell{value, plain}) }
	var others []cell
	if n.Stored.Pinned() {
		others = append(others, text(plan.KeyPinned, "true"))
	}
	for _, entry := range p.Doc.Header.Entries {
		if entry.Kind == header.Scalar && !n.Stored.Field(entry.Key).Ours() {
			others = append(others, text(entry.Key, strings.TrimSpace(entry.Value)))
		}
	}
	lines := s.wrap(s.room(0), cell{"# " + n.Label(), bold})
	for _, row := range [][]cell{
		{text("id", n.ID())},
		{text("path", a.env.Abbreviate(n.Path))},
		{field("status"), field("intent"), field("tags")},
		{text("parent", n.ParentID()), field("project"), text("superseded by", n.SupersededBy())},
		{field("created"), field("source"), labelled("modified", cell{localMinute(n.Modified()), dim})},
		{text("status from", n.Status().Name()), field("state"), field("progress")},
		others,
	} {
		lines = append(lines, s.fields(s.room(0), row...)...)
	}
	return lines
}

func findingLines(s *screen, c *corpus.Snapshot, n *lineage.Node) (lines []string) {
	findings := findingsIn(c, []*lineage.Node{n}, plan.Information)
	sortByCheck(findings)
	for _, f := range findings {
		hint := strings.Replace(f.hint(), "planls show <id>, then ", "", 1) // the user has just done that
		message := s.wrap(s.room(len(gap)), cell{f.Code, severityStyle(f.Severity)}, cell{": " + f.Message, plain})
		lines = append(lines, indented("", gap, message)...)
		lines = append(lines, indented(gap, gap, s.wrap(s.room(len(gap)), cell{hint, dim}))...)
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
