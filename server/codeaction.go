package server

import (
	"errors"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/source"
	"planls/codeactions"
)

const fixAllKind = protocol.CodeActionKindSourceFixAll + ".planls"

var actionKinds = []protocol.CodeActionKind{
	protocol.CodeActionKindQuickFix, protocol.CodeActionKindRefactorRewrite, protocol.CodeActionKindSourceFixAll, fixAllKind,
}

// An action is a fix on its way to becoming a code action.
type action struct {
	edit.Fix
	kind      protocol.CodeActionKind
	finding   *check.Finding
	preferred bool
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
		converted := &protocol.CodeAction{Title: a.Title, Kind: &a.kind}
		if a.finding != nil {
			converted.Diagnostics, converted.IsPreferred = r.shownDiagnostics(u, []protocol.Diagnostic{r.diagnostic(n.Node, *a.finding)}), &a.preferred
		}
		if a.ReachesOtherFiles(n.file.Path) || r.behind(u) != nil {
			converted.Command = command(a.Title, "planls.apply", applyArgument{u, params.Range, a.Title})
		} else if change, err := codeactions.Apply(r.snapshot(), n.Open, a.Edits...); err == nil && len(change) > 0 {
			converted.Edit = r.workspaceEdit(change)
		} else {
			continue
		}
		result = append(result, converted)
	}
	return result, nil
}

// actions lists the quick fixes for the lines of a span, then the offers, then fix-all.
func (s *server) actions(n *planFile, at source.Span, only []protocol.CodeActionKind) []action {
	wanted := func(kind protocol.CodeActionKind) bool {
		return len(only) == 0 || slices.ContainsFunc(only, func(asked protocol.CodeActionKind) bool {
			return asked == "" || strings.HasPrefix(string(kind)+".", string(asked)+".")
		})
	}
	const mostFindings = 20 // a selection may cover hundreds
	var actions []action
	elsewhere := func(f check.Finding) bool { return f.At.Path != n.file.Path }
	findings, text, fixed := slices.DeleteFunc(s.snapshot().Fixable(n.Open), elsewhere), n.file.Text, 0
	lines := source.Span{Start: source.LineAt(text, at.Start).Start, End: source.LineAt(text, at.End).End}
	for _, finding := range findings {
		if wanted(protocol.CodeActionKindQuickFix) && finding.At.Span().Touches(lines) && fixed < mostFindings {
			fixed++
			fixes := codeactions.Fixes(n.Node, finding)
			for i, fix := range fixes {
				isMenu := len(fixes) > 2 && !fix.Safe // its first item is no better than the others
				actions = append(actions, action{fix, protocol.CodeActionKindQuickFix, &finding, i == 0 && !isMenu})
			}
		}
	}
	if wanted(protocol.CodeActionKindRefactorRewrite) {
		for _, offer := range codeactions.Offers(n.Open, n.file, at, s.snapshot(), s.snapshot().Now()) {
			if !slices.ContainsFunc(actions, func(a action) bool { return a.Title == offer.Title }) {
				actions = append(actions, action{Fix: offer, kind: protocol.CodeActionKindRefactorRewrite})
			}
		}
	}
	if safe := codeactions.SafeEdits(n.Node, findings); wanted(fixAllKind) && len(safe) > 0 {
		actions = append(actions, action{Fix: edit.Safe("Apply all safe fixes", safe...), kind: fixAllKind})
	}
	return actions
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
