package server

import "planls/corpus/ops/agent"

// agentContext is described in docs/protocol.md.
type agentContext struct {
	Text string `json:"text"`
}

func (r *request) agentContext(params *planArgument) (*agentContext, error) {
	p := r.planAt(params.URI)
	if p == nil {
		return nil, nil
	}
	text, err := agent.Context(r.snapshot(), p.Open)
	return &agentContext{text}, err
}
