package browsing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/ops"
)

// deepestIndent keeps the output of a very long chain from growing with its square.
const deepestIndent = 50

func treeCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:               "tree [ID]",
		Short:             "Show the plans under their parents, or one plan and its descendants",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: app.FirstArgument(a.CompleteIDs),
	}
	a.AllFlag(command)
	filter, order := a.FilterFlags(command), app.OrderFlags(command)
	a.OutputFlags(command, format.Mermaid)
	ancestors := command.Flags().Bool("ancestors", false, "add the plan's ancestors, without their other children")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *ancestors && len(args) == 0 {
			return app.Usagef("--ancestors needs a plan id")
		}
		w, named, err := a.LoadNamed(args...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		all := a.PlansIn(c)
		plans := all
		if len(named) > 0 {
			plans = ops.Thread(all, named[0], *ancestors)
		}
		plans = filter.Select(c, plans)
		order.Sort(plans)
		s := a.Screen
		switch a.Format {
		case format.JSON:
			return printNested(s, c, lineage.Forest(plans))
		case format.TSV:
			for i, branch := range lineage.Forest(plans) { // parents first
				plans[i] = branch.Node
			}
			return format.Plans(s, a.Format, c, plans)
		case format.Mermaid:
			format.PrintMermaid(s, byProject(plans, order))
		default:
			fields := []string{"id", "status", "state", "intent", "tags", "created", "modified"}
			if s.Terminal {
				fields = varyingColumns(s, c, plans, fields)
			}
			for _, project := range byProject(plans, order) {
				s.Sentence(term.Bold, project.Name)
				printForest(s, c, lineage.Forest(project.Plans), fields)
				s.PrintLines("")
			}
			printCount(s, len(plans), len(all))
			explainMarks(s, plans)
		}
		return nil
	}
	return command
}

func byProject(plans []*lineage.Node, order *ops.Order) []ops.Project {
	projects := ops.ByProject(plans)
	for i := range projects {
		projects[i].Name = cmp.Or(projects[i].Name, "(no project)")
	}
	if order.Descending {
		slices.Reverse(projects)
	}
	return projects
}

func printForest(s *term.Screen, c *ops.Snapshot, forest []lineage.Branch, fields []string) {
	const step, textWidth = len("|-- "), 30
	deepest := deepestIndent
	if s.Width > 0 {
		deepest = max(1, min(deepest, (s.Width-textWidth)/step))
	}
	var rails []string // one for each ancestor
	for i, branch := range forest {
		connector, rail := "|-- ", "|   "
		if branch.Last {
			connector, rail = "`-- ", "    "
		}
		rails = append(rails[:branch.Depth], rail)
		before := strings.Join(rails[:min(branch.Depth, deepest)], "")
		room := s.Room(len(before) + step)
		title := s.Wrap(room, term.Plain.Cell(branch.Label()), term.Dim.Cell(remark(branch, deepest)))
		s.PrintLines(term.Indented(s.Paint(term.Dim, before+connector), s.Paint(term.Dim, before+rail), title)...)

		stem := "  "
		if i+1 < len(forest) && forest[i+1].Depth > branch.Depth && branch.Depth < deepest {
			stem = "| "
		}
		margin := s.Paint(term.Dim, before+rail+stem)
		details := planCells(s, ops.RowOf(c, branch.Node), fields...)
		s.PrintLines(term.Indented(margin, margin, s.Fields(s.Room(len(before)+step+len(stem)), details...))...)
	}
}

// remark says what a plan's position in the drawing cannot.
func remark(branch lineage.Branch, deepest int) string {
	switch {
	case branch.Depth > deepest:
		return fmt.Sprintf(" (depth %d)", branch.Depth)
	case branch.Depth > 0 || branch.ParentID() == "":
		return ""
	case branch.InLoop() || branch.ParentLink().Node == branch.Node:
		return " (in a loop through: " + branch.ParentID() + ")"
	}
	return " (parent elided: " + branch.ParentID() + ")"
}

type nestedRecord struct {
	format.PentimentoFields
	Children []*nestedRecord `json:"children"`
	format.AddedFields
}

func printNested(s *term.Screen, c *ops.Snapshot, forest []lineage.Branch) error {
	top, indent := &nestedRecord{Children: []*nestedRecord{}}, "  "
	path := []*nestedRecord{top}
	for _, branch := range forest {
		flat := format.RecordOf(ops.RowOf(c, branch.Node))
		record := &nestedRecord{flat.PentimentoFields, []*nestedRecord{}, flat.AddedFields}
		path[branch.Depth].Children = append(path[branch.Depth].Children, record)
		path = append(path[:branch.Depth+1], record)
		if branch.Depth > deepestIndent {
			indent = ""
		}
	}
	return format.WriteJSON(s, top.Children, indent)
}
