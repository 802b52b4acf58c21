package server

import (
	"cmp"
	"fmt"

	"go.lsp.dev/jsonrpc2"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/suggest"
	"planls/corpus/ops"
)

type choicesParams struct {
	planArgument
	Field string `json:"field"`
}

// choice is described in docs/protocol.md.
type choice struct {
	Value   string   `json:"value"`
	Label   string   `json:"label"`
	Detail  string   `json:"detail,omitzero"`
	Current bool     `json:"current,omitzero"`
	Asks    string   `json:"asks,omitzero"`
	Prompts []prompt `json:"prompts,omitzero"`
}

type prompt struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	List  bool   `json:"list,omitzero"`
}

func (r *request) choices(params *choicesParams) ([]choice, error) {
	n := r.planAt(params.URI)
	var choices []choice
	add := func(found []plan.Choice, isCurrent func(value string) bool) {
		for _, one := range found {
			choices = append(choices, choice{
				Value: one.Value, Label: source.Printable(cmp.Or(one.Label, one.Value)), Detail: source.Printable(one.Detail),
				Current: n != nil && isCurrent(one.Value),
			})
		}
	}
	switch params.Field {
	case "status":
		add(suggest.Statuses(), func(value string) bool { return string(n.Status().Status) == value })
	case "intent":
		add(suggest.Intents(), func(value string) bool { return string(n.Intent()) == value })
	case "tags":
		add(suggest.Tags(ops.ViewFrom(r.snapshot(), false).Plans()), func(value string) bool { return n.Stored.HasTag(value) })
	case "project":
		add(suggest.Projects(ops.ViewFrom(r.snapshot(), false).Plans()), func(value string) bool { return n.Project() == value })
	case "parent":
		if n == nil {
			return nil, fmt.Errorf("%s is not a plan", params.URI)
		}
		for _, other := range suggest.Parents(n.Node, "", len(r.snapshot().Graph().Plans())) {
			choices = append(choices, choice{
				Value: string(r.uriOf(other.Path)), Label: other.Label(), Current: other == n.Parent(),
				Detail: source.Printable(other.ID() + " · " + string(other.Status().Status)),
			})
		}
	case "state":
		for _, state := range ops.States() {
			one := choice{Value: state.Name, Label: state.Name, Detail: state.Meaning, Asks: state.Prompts[0].Name}
			for _, p := range state.Prompts {
				one.Prompts = append(one.Prompts, prompt(p))
			}
			choices = append(choices, one)
		}
	case "kind":
		for _, template := range ops.Kinds() {
			choices = append(choices, choice{Value: template.Name, Label: template.Name, Detail: template.Description})
		}
	default:
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "unknown field %q", params.Field)
	}
	return choices, nil
}
