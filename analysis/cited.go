package analysis

import (
	"planls/analysis/cite"
	"planls/analysis/convention"
	"planls/analysis/plan"
)

// CitedAt finds the task or requirement whose id stands at an offset in one of the plan's files.
func (o *Open) CitedAt(path string, offset int, beside plan.Files) (cite.Target, bool) {
	citer, ok := o.Parsed.Reading.(convention.Citer)
	if !ok {
		return cite.Target{}, false
	}
	return citer.Labels(beside).At(path, offset)
}
