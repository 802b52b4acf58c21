package analysis

import (
	"planls/analysis/cite"
	"planls/analysis/convention"
	"planls/analysis/plan"
)

// Labels lists the ids that the plan's files define and cite.
func (o *Open) Labels(beside plan.Files) cite.Labels {
	if citer, ok := o.Parsed.Reading.(convention.Citer); ok {
		return citer.Labels(beside)
	}
	return nil
}

// CitedAt finds the task or requirement whose id stands at an offset in one of the plan's files.
func (o *Open) CitedAt(path string, offset int, beside plan.Files) (cite.Target, bool) {
	return o.Labels(beside).At(path, offset)
}
