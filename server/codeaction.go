package server

import (
	"errors"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/source"
	"planls/corpus/ops"
)

const fixAllKind = protocol.CodeActionKindSourceFixAll + ".planls"

var actionKinds = []protocol.CodeActionKind{
	protocol.CodeActionKindQuickFix, protocol.CodeActionKindRefactorRewrite, protocol.CodeActionKindSourceFixAll, fixAllKind,
}

var kindOf = [...]protocol.CodeActionKind{
	ops.QuickFix: protocol.CodeActionKindQuickFix, ops.Offer: protocol.CodeActionKindRefactorRewrite, ops.FixAll: fixAllKind,
}

func (r *request) codeAction(params *protocol.CodeActionParams) ([]*protocol.CodeAction, error) {
	u := params.TextDocument.URI
	if doc := r.documents[u]; doc != nil {
		r.compareBuffers(doc.path)
	}
	n := r.planAt(u)
	if n == nil {
		return nil, nil
	}
	at, found := r.rangeInPlan(u, n, params.Range)
	if !found {
		return nil, nil
	}
	var result []*protocol.CodeAction
	for _, a := range r.actions(n, r.span(n.file.Lines, at), params.Context.Only) {
		converted := &protocol.CodeAction{Title: a.Title, Kind: new(kindOf[a.Kind])}
		if a.Finding != nil {
			converted.Diagnostics, converted.IsPreferred = r.shownDiagnostics(u, []protocol.Diagnostic{r.diagnostic(n.Node, *a.Finding)}), &a.Preferred
		}
		if !ops.StaysWithin(n.Node, n.file.Path, a.Fix) || r.behind(u) != nil {
			converted.Command = command(a.Title, "planls.apply", applyArgument{u, params.Range, a.Title})
		} else if change, err := ops.Apply(r.snapshot(), n.Open, a.Edits...); err == nil && len(change) > 0 {
			converted.Edit = r.workspaceEdit(change)
		} else {
			continue
		}
		result = append(result, converted)
	}
	return result, nil
}

func (s *server) actions(n *planFile, at source.Span, only []protocol.CodeActionKind) []ops.Action {
	return ops.Actions(s.snapshot(), n.Open, n.file, at, func(kind ops.ActionKind) bool {
		return len(only) == 0 || slices.ContainsFunc(only, func(asked protocol.CodeActionKind) bool {
			return asked == "" || strings.HasPrefix(string(kindOf[kind])+".", string(asked)+".")
		})
	})
}

// applyArgument names an action, which is worked out afresh when it is chosen.
type applyArgument struct {
	URI   uri.URI        `json:"uri"`
	Range protocol.Range `json:"range"`
	Title string         `json:"title"`
}

func (r *request) apply(argument *applyArgument) (any, error) {
	n, err := r.planToChange(argument.URI)
	if err != nil {
		return nil, err
	}
	at, found := r.rangeInPlan(argument.URI, n, argument.Range)
	if !found {
		return nil, errBehind(n.Path)
	}
	for _, a := range r.actions(n, r.span(n.file.Lines, at), nil) {
		if a.Title == argument.Title {
			return r.applyFix(n, a.Fix, fromAction)
		}
	}
	return nil, errOutdated
}

var errOutdated = errors.New("the plan has changed, and that action no longer applies")
