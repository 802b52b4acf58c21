package specs

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

var (
	numbered = source.Pattern(`^\d{3,}-`)
	// What Spec Kit's templates leave in spec.md, plan.md or tasks.md.
	signature = source.Pattern(`(?m)^\W?# Feature Specification:|^\*\*Feature Branch\*\*|^\*\*Branch\*\*: .*\*\*Spec\*\*|^- \[[ xX]\] \**T\d{3}\b`)

	featureTask = source.Pattern("^[*`]*(T\\d+[a-z]?(?:[-.][A-Za-z0-9]+\\b|['′])?)")
	taskMention = source.Pattern(`\b(T\d{3,}[a-z]?)\b(?:[-–](T\d{3,})\b)?`)
	dependsOn   = source.Pattern(`(?i:depends on):? ((?:T\d+\w*(?:[-–, ]|and)*)+)`)
	storyTitle  = source.Pattern(`^\W*(?:User Story |US-?)(\d+[a-z]?)\b`)
	storyTag    = source.Pattern(`\[US(\d+[a-z]?)\]`)
	storyNamed  = source.Pattern(`\b(?:User Story |US)(\d+[a-z]?)\b`)
	demand      = source.Pattern(`\b((?:N?FR|SC)-\d+[a-z]?)\b(?:[-–]((?:N?FR|SC)-\d+)\b)?`)
	demandItem  = source.Pattern(`^[^\w(]*((?:N?FR|SC)-\d+[a-z]?)\b`)

	placeholder = source.Pattern(`\[(?:NEEDS CLARIFICATION:[^\]]*|FEATURE(?: NAME)?|###-feature(?:-name)?|DATE|Brief Title)\]`)
)

// mayBeFeature leaves a numbered folder among plain plans to them.
func mayBeFeature(folder string) bool {
	return !strings.Contains(filepath.ToSlash(folder), "plans/") && numbered().MatchString(filepath.Base(folder))
}

// isFeature tells a feature from the other things that a folder named specs may hold.
func isFeature(folder string, files plan.Files) bool {
	project := filepath.Dir(filepath.Dir(folder))
	if name := filepath.Base(project); name == ".kiro" || name == "openspec" {
		return false
	}
	isSigned := func(name string) bool {
		text, _ := files.Text(filepath.Join(folder, name))
		return signature().MatchString(text)
	}
	if filepath.Base(filepath.Dir(folder)) != "specs" {
		return isSigned("spec.md")
	}
	likely := numbered().MatchString(filepath.Base(folder)) || files.Exists(filepath.Join(folder, "spec.md"))
	return likely && files.Exists(filepath.Join(project, ".specify")) || isSigned("spec.md") || isSigned("tasks.md") || isSigned("plan.md")
}

func featureSteps(doc *plan.Document) {
	steps := listed(doc)
	if len(steps) == 0 { // an agent may put its whole answer in a fence
		steps = slices.DeleteFunc(scanned(doc), func(step plan.Step) bool { return !featureTask().MatchString(step.Text) })
	}
	steps = withIDs(steps, featureTask())
	// Spec Kit says to tick with [X], and agents use either. A file keeps its habit.
	capital := strings.Count(doc.Text, "[X]") >= strings.Count(doc.Text, "[x]")
	for i := range steps {
		steps[i].Capital = capital
	}
	read.Choose(doc, steps)
	// A review, outside any phase, may repeat the box of a task.
	restated, inPhase := map[source.Span]bool{}, map[string]bool{}
	for _, section := range doc.Sections {
		for _, step := range section.Steps {
			if m := featureTask().FindStringSubmatch(step.Text); m != nil && section.Named {
				inPhase[m[1]] = true
			} else if m != nil && inPhase[m[1]] {
				restated[step.Mark] = true
			}
		}
	}
	if len(restated) > 0 {
		read.Choose(doc, slices.DeleteFunc(steps, func(step plan.Step) bool { return restated[step.Mark] }))
	}
}

func featureLabels(doc *plan.Document) cite.Labels {
	const story = "user story"
	labels := taskIDs(doc, featureTask())
	for _, step := range doc.Boxes {
		labels = append(labels, cite.Find(cite.Like(doc, story, cite.Cites), storyTag(), step.Line)...)
		labels = append(labels, cite.Find(cite.Like(doc, cite.Requirement, cite.Implies), demand(), step.Line)...)
		for _, list := range cite.Find(cite.Like(doc, "", cite.Cites), dependsOn(), step.Line) {
			labels = append(labels, cite.Find(cite.Like(doc, cite.Task, cite.Cites), taskMention(), list.Span)...)
		}
	}
	if filepath.Base(doc.Path) == "spec.md" {
		labels = append(labels, cite.InHeadings(cite.Like(doc, story, cite.Defines), storyTitle(), doc.Outline.Headings)...)
		labels = append(labels, cite.InProse(cite.Like(doc, cite.Requirement, cite.Defines), "-", demandItem())...)
	}
	return labels.Add(slices.Concat(
		cite.InProse(cite.Like(doc, cite.Task, cite.Mentions), "T", taskMention()),
		cite.InProse(cite.Like(doc, story, cite.Mentions), "S", storyNamed()),
		cite.InProse(cite.Like(doc, cite.Requirement, cite.Mentions), "-", demand())))
}

// checkPlaceholders waits until work has begun: before that, an open question is the spec's job.
func checkPlaceholders(r *reading, report *check.Report) {
	if r.Measured.Status != status.Partial {
		return
	}
	for _, doc := range r.Read() {
		for piece := range doc.Outline.Prose(source.Span{End: len(doc.Text)}) {
			text, ticks, counted := piece.In(doc.Text), 0, 0
			for _, m := range placeholder().FindAllStringIndex(text, -1) {
				ticks, counted = ticks+strings.Count(text[counted:m[0]], "`"), m[0]
				if inCode := ticks%2 == 1; !inCode || strings.HasPrefix(text[m[0]:], "[###") {
					at := source.Span{Start: piece.Start + m[0], End: piece.Start + m[1]}
					report.For(check.PlaceholderLeft).AddAt(doc.Locate(at), "work has begun, but '%s' is still open", at.In(doc.Text))
				}
			}
		}
	}
}
