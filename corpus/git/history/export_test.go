package history

import (
	"context"

	"planls/analysis/evidence"
)

// Load is [Look] and then [State.History].
func Load(ctx context.Context, r Request) (*evidence.History, error) {
	state, err := Look(ctx, r)
	if err != nil {
		return nil, err
	}
	return state.History(ctx)
}
