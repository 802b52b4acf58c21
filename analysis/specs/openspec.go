package specs

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

const changeMetadata = ".openspec.yaml"

var changeTask = source.Pattern(`^(\d+(?:\.\d+)+[a-z]?)(?: |$)`)

func changeSteps(doc *plan.Document) {
	read.Choose(doc, scanned(doc))
	for i := range doc.Sections {
		doc.Sections[i].Named = true // as in "## 1. Storage"
	}
}

// trackedBySchema is what the change's schema tracks, if the project defines that schema.
func trackedBySchema(r *reading) (checklists []*plan.Document) {
	schemas := filepath.Join(r.top(), "schemas")
	if !r.files.Exists(schemas) {
		return nil
	}
	entries := func(path string) *header.Header {
		text, _ := r.files.Text(path)
		return header.ParseBare(text)
	}
	name := cmp.Or(entries(filepath.Join(r.folder, changeMetadata)).Text("schema"), entries(filepath.Join(r.top(), "config.yaml")).Text("schema"))
	tracks := header.Find(header.Under(entries(filepath.Join(schemas, filepath.Base(name), "schema.yaml")).Entries, "apply"), "tracks")
	for _, path := range r.Attachments {
		if tracks != nil && doublestar.MatchUnvalidated(tracks.Value, filepath.ToSlash(path[len(r.folder)+1:])) {
			if doc := read.Stepless(read.Part(r.Parsed, path, r.files)); doc != nil {
				checklists = append(checklists, doc)
			}
		}
	}
	return checklists
}

// top is the openspec folder.
func (r *reading) top() string {
	return r.folder[:strings.LastIndex(filepath.ToSlash(r.folder), "/openspec/changes/")+len("/openspec")]
}

var droppedScenario = &check.Check{
	Code:        "dropped-scenario",
	Severity:    plan.Warning,
	Summary:     "A MODIFIED requirement leaves out a scenario that the main spec has.",
	Explanation: "The block replaces the whole requirement, so OpenSpec refuses to archive the change.",
	Hint:        "copy the scenario into the MODIFIED block",
}

// mainSpecOf is the path of the spec that a file edits, and its capability, if the file is a delta.
func (r *reading) mainSpecOf(path string) (main, capability string, isDelta bool) {
	below, isDelta := strings.CutPrefix(path, filepath.Join(r.folder, "specs")+string(filepath.Separator))
	return filepath.Join(r.top(), "specs", below), filepath.ToSlash(filepath.Dir(below)), isDelta && filepath.Base(below) == "spec.md"
}

// parse reads a spec. One that is missing or past a limit is empty.
func parse(path string, files plan.Files) *plan.Document {
	text, _ := files.Text(path)
	doc, err := read.Document(path, text)
	if err != nil {
		doc, _ = read.Document(path, "")
	}
	return doc
}

// A block is a requirement or a scenario.
type block struct {
	outline.Heading
	name string
}

// blocks lists the requirements (level 3) or scenarios (level 4) within a span.
func blocks(doc *plan.Document, level int, within source.Span) (found []block) {
	for _, h := range doc.Outline.HeadingsIn(within) {
		name := h.Text.In(doc.Text)
		label, rest, _ := strings.Cut(name, ":")
		labelled := strings.EqualFold(label, "Requirement") || strings.EqualFold(label, "Scenario")
		if labelled {
			name = strings.TrimSpace(rest)
		}
		if h.Level == level && (labelled || level == 4) {
			found = append(found, block{h, name})
		}
	}
	return found
}

var everywhere = source.Span{End: plan.MaxBytes}

// deltaLabels makes each requirement of a delta cite the one in the main spec.
func deltaLabels(r *reading, files plan.Files) (labels cite.Labels) {
	for _, delta := range r.All() {
		main, capability, isDelta := r.mainSpecOf(delta.Path)
		if !isDelta {
			continue
		}
		for role, doc := range []*plan.Document{cite.Defines: parse(main, files), cite.Mentions: delta} {
			for _, b := range blocks(doc, 3, everywhere) {
				text := read.OwnBody(doc.Outline, b.Heading)
				id := cite.ID{Kind: capability + " requirement", Name: b.name}
				labels = append(labels, cite.Label{ID: id, Role: cite.Role(role), Doc: doc, Span: b.Text, Text: text})
			}
		}
	}
	return labels
}

func checkChange(r *reading, report *check.Report) {
	check.StateFile(report, r.Plan, read.YAML(filepath.Join(r.folder, changeMetadata), r.files))
	for _, path := range r.Attachments {
		main, _, isDelta := r.mainSpecOf(path)
		if !isDelta {
			continue
		}
		if text, _ := r.files.Text(path); strings.Contains(strings.ToUpper(text), "# MODIFIED") && r.HasFile(path) {
			checkScenarios(parse(path, r.files), parse(main, r.files), report)
		}
	}
}

func checkScenarios(delta, main *plan.Document, report *check.Report) {
	modified, _ := delta.Outline.Named("MODIFIED Requirements")
	current := map[string]block{}
	for _, b := range blocks(main, 3, everywhere) {
		current[b.name] = b
	}
	for _, b := range blocks(delta, 3, modified.Section) {
		kept := map[string]bool{}
		for _, scenario := range blocks(delta, 4, b.Section) {
			kept[scenario.name] = true
		}
		for _, scenario := range blocks(main, 4, current[b.name].Section) {
			if kept[scenario.name] {
				continue
			}
			copied := strings.ReplaceAll(scenario.Section.Trim(main.Text).In(main.Text), "\r\n", "\n")
			insert := edit.Replace{Path: delta.Path, Span: source.At(b.Section.Trim(delta.Text).End), Text: "\n\n" + copied}
			report.For(droppedScenario).AddAt(delta.Locate(b.Text), "this block drops the main spec's scenario '%s'", scenario.name).
				See(main.Locate(scenario.Text), "the scenario").Fix(edit.Offer("Copy scenario: "+source.Printable(scenario.name), insert))
		}
		delete(current, b.name) // a repeated block is for the validator
	}
}
