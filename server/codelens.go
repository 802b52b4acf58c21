package server

import (
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

	"planls/analysis/lineage"
	"planls/analysis/plan"
)

func (r *request) codeLens(params *protocol.CodeLensParams) ([]protocol.CodeLens, error) {
	n, shown := r.planAt(params.TextDocument.URI), r.shownAt(params.TextDocument.URI)
	if n == nil || shown == nil || n.Unreadable != "" {
		return nil, nil
	}
	var lenses []protocol.CodeLens
	add := func(title, name string, argument any) {
		lenses = append(lenses, protocol.CodeLens{Range: r.rangeOf(shown.file.Locate(shown.file.Title)), Command: command(withoutLinks(title), name, argument)})
	}
	lead := func(label string, to *lineage.Node) {
		if to != nil {
			add(label+shorten(to.Label()), "planls.open", r.titleLocation(to))
		}
	}
	if n.file != n.Doc {
		lead("Plan: ", n.Node)
		return lenses, nil
	}
	self := planArgument{params.TextDocument.URI}
	add(statusTitle(n.Node, n.State), "planls.choose", chooseArgument{self, "status"})
	if next := n.Measured.At; n.Progress.Total > 0 {
		if open := n.OpenSteps(); len(open) > 0 {
			next = open[0].At()
		}
		add(n.Progress.Fraction()+" steps", "planls.open", r.location(next))
	}
	lead("Parent: ", n.Parent())
	lead("Superseded by: ", n.ReplacementLink().Node)
	if children := n.Children(); len(children) == 1 {
		add("1 child", "planls.open", r.titleLocation(children[0]))
	} else if len(children) > 1 {
		add(fmt.Sprintf("%d children", len(children)), "planls.choose", chooseArgument{self, "child"})
	}
	return lenses, nil
}

// statusTitle gives the status, a convention's word for it if there is one, and the repository's verdict.
func statusTitle(n *lineage.Node, state string) string {
	decided := n.Status()
	title := strings.TrimSuffix("Status: "+string(decided.Status)+" · "+state, " · ")
	switch {
	case decided.From == plan.FromRepository:
		return title + ", by the repository: " + strings.TrimPrefix(n.Verdict(), "built: ")
	case n.Verdict() != "":
		return title + " · " + n.Verdict()
	}
	return title
}
