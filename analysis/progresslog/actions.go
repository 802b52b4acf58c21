package progresslog

import (
	"time"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/wish"
)

func actions(*lineage.Node, source.Span, plan.Files, time.Time) []wish.Fix { return nil }
