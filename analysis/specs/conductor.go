package specs

import (
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/status"
)

// Conductor is the tracks of Gemini CLI's Conductor. Their metadata.json is not read, since its
// status stays "new".
var Conductor = &Tool{
	source: "conductor", home: "conductor/tracks", archive: "conductor/archive",
	leads:    []string{"plan.md", "spec.md"},
	titled:   []string{"plan.md", "spec.md"},
	prefixes: []string{"Implementation Plan:", "Implementation Plan -", "Track Plan:", "Plan:", "Track:", "Track Specification:", "Specification:", "Spec:"},
	steps: func(doc *plan.Document) {
		read.Choose(doc, remark(listed(doc), map[string]status.Status{"[~]": status.Partial}))
	},
	introduction: "spec.md",
	layout: convention.Layout{
		Unmovable: "conductor/tracks.md lists it; Conductor offers to archive it after /conductor:implement or /conductor:review",
	},
}
