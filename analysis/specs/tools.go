// Package specs is the convention of the tools that give each piece of work a folder, with one
// checklist and the documents that lead up to it. Each tool is a row: a [Tool] with a few functions.
package specs

import (
	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/status"
)

// A Tool is one row of the convention. Its paths have slashes, and any function but steps may be nil.
type Tool struct {
	convention.Traits // its layout has only what does not follow from the other fields

	homes      []string // the folder that holds its plans' folders, and then any archive
	dated      bool     // the archive puts a date before each name
	subfolders []string // globs for those of a plan's folder that hold parts
	leads      []string // the checklist, and then the files that lead the plan until there is one
	lastLead   string   // the name of the files in subfolders that lead a plan with none of the leads

	owns      func(folder string, files plan.Files) bool // tells its folders from others in a home of the same name
	elsewhere func(folder string) bool                   // tests a path outside the home, which owns must still confirm

	introduction string   // the file that says what the plan follows from
	defining     []string // the files that checks need, besides the checklist
	titled       []string // the files whose heading may be the title, best first
	prefixes     []string // one of which such a heading must start with, and loses

	steps   func(*plan.Document)            // chooses a checklist's steps and sections
	tracked func(*reading) []*plan.Document // the checklists, if they are not the usual one
	labels  func(*plan.Document) cite.Labels
	outside func(*reading, plan.Files) cite.Labels // labels that need files outside the plan
	check   func(*reading, *check.Report)
}

// SpecKit is GitHub's Spec Kit.
var SpecKit = &Tool{
	Traits: convention.NewTraits("spec-kit", convention.Layout{
		Pointer: ".specify/feature.json", PointerKey: "feature_directory",
		Unmovable: "Spec Kit's branch and .specify/feature.json name its folder, and it has no archive",
	}),
	homes: []string{"specs"}, subfolders: []string{"contracts", "checklists"},
	leads: []string{"tasks.md", "plan.md", "spec.md"}, owns: isFeature, elsewhere: mayBeFeature,
	introduction: "spec.md", defining: []string{"spec.md", "plan.md"},
	titled:   []string{"spec.md", "plan.md", "tasks.md"},
	prefixes: []string{"Feature Specification:", "Implementation Plan:", "Tasks:", "Spec:", "Plan:"},
	steps:    featureSteps, labels: featureLabels, check: checkPlaceholders,
}

// OpenSpec is OpenSpec's changes. Their tasks are counted as its own command line counts them.
var OpenSpec = &Tool{
	Traits: convention.NewTraits("openspec", convention.Layout{
		NoPlans:   "openspec/specs",
		Unmovable: "OpenSpec keeps it, and merges its deltas when you run: openspec archive ID",
	}, droppedScenario),
	homes: []string{"openspec/changes", "openspec/changes/archive"}, dated: true, subfolders: []string{"specs/*", "specs/*/*"},
	leads: []string{"tasks.md", "proposal.md", "design.md", changeMetadata}, lastLead: "spec.md",
	introduction: "proposal.md",
	steps:        changeSteps, tracked: trackedBySchema, outside: deltaLabels, check: checkChange,
	labels: func(doc *plan.Document) cite.Labels { return taskIDs(doc, changeTask()) },
}

// Kiro is Kiro's specs, and those of cc-sdd, which shares their folder.
var Kiro = &Tool{
	Traits: convention.NewTraits("kiro", convention.Layout{
		Unmovable: "Kiro keeps state of its own under the folder's name, and has no archive",
	}),
	homes:        []string{".kiro/specs"},
	leads:        []string{"tasks.md", "design.md", "requirements.md", "bugfix.md", ".config.kiro"},
	introduction: "requirements.md", defining: []string{"requirements.md", "bugfix.md"},
	titled: []string{"tasks.md"}, prefixes: []string{"Implementation Plan:"},
	steps: kiroSteps, labels: kiroLabels,
}

// Conductor is the tracks of Gemini CLI's Conductor. Their metadata.json is not read, since its
// status stays "new".
var Conductor = &Tool{
	Traits: convention.NewTraits("conductor", convention.Layout{
		Unmovable: "conductor/tracks.md lists it; Conductor offers to archive it after /conductor:implement or /conductor:review",
	}),
	homes:        []string{"conductor/tracks", "conductor/archive"},
	leads:        []string{"plan.md", "spec.md"},
	introduction: "spec.md",
	titled:       []string{"plan.md", "spec.md"},
	prefixes:     []string{"Implementation Plan:", "Implementation Plan -", "Track Plan:", "Plan:", "Track:", "Track Specification:", "Specification:", "Spec:"},
	steps: func(doc *plan.Document) {
		read.Choose(doc, remark(listed(doc), map[string]status.Status{"[~]": status.Partial}))
	},
}
