package browsing

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

// planColumnNames lists the columns of "planls list" in their order: pentimento's, then ours.
var planColumnNames = []string{
	"id", "status", "intent", "project", "source", "title", "finding", "tags", "created", "modified",
	"state", "progress",
}

func planColumn(name string) term.Column {
	c := term.Column{Heading: strings.ToUpper(name)}
	switch name {
	case "id":
		c.Heading = "PLAN"
	case "modified":
		c.Heading = "UPDATED"
	case "title":
		c.Lead, c.Least, c.Comfortable = true, 30, 50
	case "tags":
		c.Least, c.Comfortable, c.Cut = 14, 30, cutTags
	case "project":
		c.Least, c.Comfortable = 10, 16
	}
	return c
}

func planCell(n ops.Row, name string) term.Cell {
	switch name {
	case "id":
		return term.Cyan.Cell(n.ShortID())
	case "status":
		return term.StatusStyle(n.Status().Status).Cell(string(n.Status().Status))
	case "intent":
		return term.IntentStyle(n.Intent()).Cell(string(n.Intent()))
	case "project":
		return term.Plain.Cell(n.Project())
	case "source":
		return term.Dim.Cell(string(n.Source))
	case "title":
		return term.Plain.Cell(n.Title)
	case "finding":
		return term.Yellow.Cell(strings.Join(n.FindingCodes(plan.Hint), ", "))
	case "tags":
		return term.Plain.Cell(term.Bracketed(n.Stored.TagNames()))
	case "created":
		return term.Dim.Cell(n.Created())
	case "modified":
		return term.Dim.Cell(n.Age())
	case "state":
		return term.Plain.Cell(n.State)
	case "progress":
		if n.Progress.Total > 0 {
			return term.Plain.Cell(n.Progress.Fraction())
		}
	}
	return term.Cell{}
}

func planCells(s *term.Screen, n ops.Row, names ...string) []term.Cell {
	cells := make([]term.Cell, len(names))
	for i, name := range names {
		if cells[i] = planCell(n, name); name == "status" {
			cells[i] = statusCell(s, n.Node)
		}
	}
	return cells
}

// cutTags keeps as many whole tags as fit, and counts the rest: "[auth, +1]".
func cutTags(list string, width int) string {
	tags := strings.Split(list[1:len(list)-1], ", ")
	for kept := min(len(tags)-1, width); kept >= 0; kept-- {
		list = term.Bracketed(append(tags[:kept:kept], fmt.Sprintf("+%d", len(tags)-kept)))
		if term.WidthOf(list) <= width {
			break
		}
	}
	return list
}

// defaultColumns leaves out what was not asked for, and what no plan has.
func defaultColumns(plans []*lineage.Node, withFinding bool) []string {
	return slices.DeleteFunc(slices.Clone(planColumnNames), func(name string) bool {
		switch name {
		case "tags":
			return !slices.ContainsFunc(plans, func(n *lineage.Node) bool { return len(n.Stored.Tags) > 0 })
		case "state":
			return !slices.ContainsFunc(plans, func(n *lineage.Node) bool { return n.State != "" })
		}
		return name == "progress" || name == "finding" && !withFinding
	})
}

// varyingColumns adds progress to the default columns of a terminal, and drops those that are the same on every row.
func varyingColumns(s *term.Screen, c *ops.Snapshot, plans []*lineage.Node, names []string) []string {
	return slices.DeleteFunc(append(slices.Clip(names), "progress"), func(name string) bool {
		if len(plans) == 0 || name == "id" || name == "title" || name == "finding" {
			return false
		}
		text := func(n *lineage.Node) string { return planCells(s, ops.RowOf(c, n), name)[0].Text }
		first := text(plans[0])
		return (len(plans) > 1 || first == "") && !slices.ContainsFunc(plans, func(n *lineage.Node) bool { return text(n) != first })
	})
}

// chooseColumns reads "a,b,c", or "+a,-b" against the defaults, or "all".
func chooseColumns(spec string, defaults []string) ([]string, error) {
	switch spec {
	case "":
		return defaults, nil
	case "all":
		return planColumnNames, nil
	}
	var named []string
	signs := map[string]string{}
	for item := range strings.SplitSeq(spec, ",") {
		item = strings.TrimSpace(item)
		name := strings.TrimLeft(item, "+-")
		sign := strings.TrimSuffix(item, name)
		switch {
		case !slices.Contains(planColumnNames, name):
			return nil, ops.OneOf("column", name, planColumnNames)
		case len(sign) > 1:
			return nil, ops.OneOf("column", item, planColumnNames)
		case slices.Contains(named, name):
			return nil, app.Usagef("column '%s' is named twice", name)
		case len(named) > 0 && (sign == "") != (signs[named[0]] == ""):
			return nil, app.Usagef("columns '%s' mix two forms; give either a,b,c or +a,-b", spec)
		}
		named, signs[name] = append(named, name), sign
	}
	if signs[named[0]] == "" {
		return named, nil
	}
	chosen := slices.DeleteFunc(slices.Clone(planColumnNames), func(name string) bool {
		return signs[name] == "-" || signs[name] == "" && !slices.Contains(defaults, name)
	})
	if len(chosen) == 0 {
		return nil, app.Usagef("columns '%s' leave nothing to show", spec)
	}
	return chosen, nil
}
