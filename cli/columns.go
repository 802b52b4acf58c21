package cli

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/codeactions"
	"planls/corpus"
)

// planColumnNames lists the columns of "planls list" in their order: pentimento's, then ours.
var planColumnNames = []string{
	"id", "status", "intent", "project", "source", "title", "finding", "tags", "created", "modified",
	"state", "progress",
}

func planColumn(name string) column {
	c := column{heading: strings.ToUpper(name)}
	switch name {
	case "id":
		c.heading = "PLAN"
	case "modified":
		c.heading = "UPDATED"
	case "title":
		c.lead, c.least, c.comfortable = true, 30, 50
	case "tags":
		c.least, c.comfortable, c.cut = 14, 30, cutTags
	case "project":
		c.least, c.comfortable = 10, 16
	}
	return c
}

func planCell(c *corpus.Snapshot, n *lineage.Node, name string) cell {
	switch name {
	case "id":
		return cell{n.ShortID(), cyan}
	case "status":
		return cell{string(n.Status().Status), statusStyle(n.Status().Status)}
	case "intent":
		return cell{string(n.Intent()), intentStyle(n.Intent())}
	case "project":
		return cell{n.Project(), plain}
	case "source":
		return cell{string(n.Source), dim}
	case "title":
		return cell{n.Title, plain}
	case "finding":
		return cell{strings.Join(findingCodes(c, n, plan.Hint), ", "), yellow}
	case "tags":
		return cell{bracketed(n.Stored.TagNames()), plain}
	case "created":
		return cell{n.Created(), dim}
	case "modified":
		return cell{plan.Age(n.Modified(), c.Now()), dim}
	case "state":
		return cell{n.State, plain}
	case "progress":
		if n.Progress.Total > 0 {
			return cell{n.Progress.Fraction(), plain}
		}
	}
	return cell{}
}

func planCells(c *corpus.Snapshot, n *lineage.Node, names ...string) []cell {
	cells := make([]cell, len(names))
	for i, name := range names {
		cells[i] = planCell(c, n, name)
	}
	return cells
}

// bracketed writes a list as "[a, b]", and an empty one as nothing.
func bracketed(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "[" + strings.Join(words, ", ") + "]"
}

// cutTags keeps as many whole tags as fit, and counts the rest: "[auth, +1]".
func cutTags(list string, width int) string {
	tags := strings.Split(list[1:len(list)-1], ", ")
	for kept := min(len(tags)-1, width); kept >= 0; kept-- {
		list = bracketed(append(tags[:kept:kept], fmt.Sprintf("+%d", len(tags)-kept)))
		if widthOf(list) <= width {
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
		case !slices.Contains(planColumnNames, name) || len(sign) > 1:
			return nil, usageError{codeactions.OffVocabulary("column", name, planColumnNames)}
		case slices.Contains(named, name):
			return nil, usagef("column '%s' is named twice", name)
		case len(named) > 0 && (sign == "") != (signs[named[0]] == ""):
			return nil, usagef("columns '%s' mix two forms; give either a,b,c or +a,-b", spec)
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
		return nil, usagef("columns '%s' leave nothing to show", spec)
	}
	return chosen, nil
}
