package format

import (
	"fmt"
	"strings"
	"unicode"

	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/cli/term"
	"planls/corpus/ops"
)

// Mermaid is the format of flowcharts.
const Mermaid = "mermaid"

// PrintMermaid prints a flowchart. Nodes are numbered, so that no id is ever read as syntax.
func PrintMermaid(s *term.Screen, projects []ops.Project) {
	s.PrintLines("flowchart TD")
	var plans []*lineage.Node
	numbers := map[*lineage.Node]int{}
	for i, project := range projects {
		s.Linef(term.Plain, `  subgraph project%d["%s"]`, i+1, mermaidText(project.Name))
		for _, n := range project.Plans {
			plans = append(plans, n)
			numbers[n] = len(plans)
			s.Linef(term.Plain, `    plan%d["%s<br>%s"]`, numbers[n], mermaidText(n.Label()), mermaidText(string(n.Status().Status)))
		}
		s.PrintLines("  end")
	}
	for _, n := range plans {
		if parent, shown := numbers[n.Parent()]; shown {
			s.Linef(term.Plain, "  plan%d --> plan%d", parent, numbers[n])
		}
		if replacement, shown := numbers[n.ReplacementLink().Node]; shown {
			s.Linef(term.Plain, "  plan%d -. superseded by .-> plan%d", numbers[n], replacement)
		}
	}
}

// mermaidText writes punctuation as entity codes, since a label is read as HTML and as Markdown.
func mermaidText(text string) string {
	var escaped strings.Builder
	for i, r := range source.Printable(text) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r > unicode.MaxLatin1 || i > 0 && strings.ContainsRune(" ,-", r) {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, "#%d;", r)
		}
	}
	return escaped.String()
}
