package phased

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var template = convention.Template{
	Name:        string(Source),
	Description: "A task_plan.md of phases, with findings.md and progress.md, in .planning/",
	Options: []convention.Option{
		{Name: "template", Usage: "the phases to begin with", Values: []string{"default", "analytics"}},
		{Name: "goal", Usage: "what is true once the work is done"},
		{Name: "in-root", Usage: "put the plan in the project's root, as happens without a title", Switch: true},
		{Name: "autonomous", Usage: "require an attestation, and keep a ledger", Switch: true},
		{Name: "gated", Usage: "as --autonomous, and hold the agent while a phase is in progress", Switch: true},
	},
	Start: start,
	Root:  Root,
	Caveat: func(s convention.Session, path string) string {
		if folder := FolderOf(path); folder.CanBeChosen() {
			return ScriptsCaveat(folder, s.Files(folder.Root()), s.Getenv)
		}
		return ""
	},
}

func start(request convention.NewPlan, files plan.Files) (string, []edit.Edit, error) {
	on := func(option string) bool { return request.Options[option] == "true" }
	title, folder := strings.TrimSpace(source.Printable(request.Title)), Folder(request.Root)
	var edits []edit.Edit
	if title != "" && !on("in-root") {
		folder = unusedFolder(request, files)
		edits = Use(folder).Edits
	}
	logPath := folder.File(ProgressFile)
	if owner, _ := request.Owner(logPath); owner != "" && owner != Source {
		return "", nil, fmt.Errorf("%s is a progress log, and a plan beside it would write there too; "+
			"give a title without --in-root, so that the plan goes in %s/", logPath, planningFolder)
	}
	form := generalWork
	if request.Options["template"] == "analytics" {
		form = analytics
	}
	path, text := folder.File(PlanFile), form.plan(title, strings.TrimSpace(source.Printable(request.Options["goal"])))
	edits = append(edits, edit.Create{Path: path, Text: text})
	for _, companion := range []edit.Create{
		{Path: folder.File(FindingsFile), Text: form.findings},
		{Path: folder.File(ProgressFile), Text: form.progress(request.Now)},
	} {
		if !files.Exists(companion.Path) {
			edits = append(edits, companion)
		}
	}
	if modes := readModes(folder, files); modes.Autonomous || on("autonomous") || on("gated") {
		edits = append(edits,
			edit.Write{Path: folder.File(modeFile), Text: modes.madeAutonomous(modes.Gated || on("gated"))},
			edit.Write{Path: folder.File(nonceFile), Text: request.Random + "\n"},
			edit.Write{Path: folder.File(stopBlocksFile), Text: "0\n"},
			edit.Remove{Path: folder.File(lastLedgerFile)})
		edits = append(edits, attestationOf(folder, []byte(text)).Attest().Edits...)
	}
	return path, edits, nil
}

// unusedFolder names a plan as the original initialiser does, since ids are limited to ASCII.
func unusedFolder(request convention.NewPlan, files plan.Files) Folder {
	const longestSlug = 40
	words := strings.FieldsFunc(strings.ToLower(request.Title), func(r rune) bool { return !source.IsAlphanumeric(r) })
	slug := strings.Join(words, "-")
	id := request.Now.Format(time.DateOnly) + "-" + cmp.Or(slug[:min(len(slug), longestSlug)], "untitled-"+request.Random[:8])
	folder := namedFolder(request.Root, id)
	for n := 2; files.Exists(string(folder)); n++ {
		folder = namedFolder(request.Root, fmt.Sprintf("%s-%d", id, n))
	}
	return folder
}
