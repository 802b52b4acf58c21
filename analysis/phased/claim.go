package phased

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
)

func isHandoff(path string) bool {
	return filepath.Base(filepath.Dir(path)) == handoffsFolder && naming.IsMarkdown(path)
}

// MayClaim implements [convention.Convention].
func (tool) MayClaim(path string) bool { return filepath.Base(path) == PlanFile }

// Lead implements [convention.Grouper]. Other tools keep a progress.md too, so it is sure of one
// only if that holds this convention's entries.
func (tool) Lead(path string, files plan.Files) (lead string, sure bool) {
	folder, name := FolderOf(path), filepath.Base(path)
	switch {
	case (name == FindingsFile || name == ProgressFile) && hasPlan(folder, files) && !holdsTemplates(folder, files):
		return folder.File(PlanFile), name == FindingsFile || hasSessionEntries(path, files)
	case isHandoff(path):
		if owner := activeByFiles(filepath.Dir(string(folder)), files); owner != "" {
			return owner.File(PlanFile), true
		}
	}
	return "", false
}

func hasSessionEntries(path string, files plan.Files) bool {
	text, _ := files.Text(path)
	doc, err := read.Document(path, text)
	if err != nil {
		return true // nor could any other convention read it
	}
	o := doc.Outline
	if _, ok := o.Named("5-Question Reboot Check"); ok {
		return true
	}
	isSession := func(h outline.Heading) bool { return h.Level == 2 && strings.HasPrefix(o.In(h.Text), "Session:") }
	isEntry := func(line outline.Line) bool {
		label, _ := o.Label(line.Span)
		return label.Is("Status", "Phase")
	}
	return slices.ContainsFunc(o.Headings, isSession) && slices.ContainsFunc(o.Lines, isEntry)
}

// holdsTemplates reports whether a folder is part of an installed skill.
func holdsTemplates(folder Folder, files plan.Files) bool {
	return filepath.Base(string(folder)) == "templates" && files.Exists(filepath.Join(filepath.Dir(string(folder)), "SKILL.md"))
}

// Claim implements [convention.Convention].
func (c tool) Claim(p *plan.Parsed, files plan.Files) convention.Reading {
	folder := FolderOf(p.Path)
	if p.Agent || !c.MayClaim(p.Path) || holdsTemplates(folder, files) {
		return nil
	}
	phases, parts := readPhases(p.Doc), []string{folder.File(FindingsFile), folder.File(ProgressFile)}
	parts = slices.DeleteFunc(parts, func(path string) bool { return !files.Exists(path) })
	onlyByName := folder.isRoot() && len(phases) == 0 && len(parts) == 0 && !readsLikeAPlan(p.Doc)
	if onlyByName && !files.Exists(folder.File(rootAttestationFile)) {
		return nil
	}
	t := readTask(p, phases, files)
	t.fill(p)
	p.Source, p.NoHeader, p.OwnState, p.Parts = Source, true, true, slices.Concat(parts, handoffs(folder, files))
	return t
}

func readsLikeAPlan(doc *plan.Document) bool {
	if _, ok := doc.Outline.Named(phasesNames...); ok {
		return true
	}
	return doc.Heading != nil && headingLabel(doc.Outline, *doc.Heading).Is(planTitles...)
}

// headingLabel is the part of a heading before any colon.
func headingLabel(o *outline.Outline, h outline.Heading) outline.Label {
	if label, ok := o.Label(h.Text); ok {
		return label
	}
	return outline.Label{Name: o.Name(h)}
}

// handoffs lists the root's handoffs if they belong to the plan in a folder.
func handoffs(folder Folder, files plan.Files) (paths []string) {
	dir := filepath.Join(folder.Root(), handoffsFolder)
	for _, name := range files.Names(dir) {
		if naming.IsMarkdown(name) && !naming.IsIndexFile(name) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	if len(paths) == 0 || activeByFiles(folder.Root(), files) != folder {
		return nil
	}
	return paths
}

// fill puts the task into the model that every plan shares.
func (t *Task) fill(p *plan.Parsed) {
	p.Attested, p.Guarded = t.Attestation.Intact(), !t.modes.Unguarded
	if len(t.Phases) == 0 {
		return
	}
	p.Phases, p.Doc.Sections = t.Count, make([]plan.Section, len(t.Phases))
	for i, phase := range t.Phases {
		p.Doc.Sections[i] = phase.Section
		if p.Declared.From == plan.FromStatusLine && phase.Span.Contains(p.Declared.At.Span().Start) {
			p.Declared = plan.Signal{} // it speaks for that phase alone
		}
	}
	stated := t.first(func(p *Phase) bool { return p.Stated != "" })
	if stated == nil || p.Measured.From == plan.FromProgress || p.Measured.From == plan.FromTodos {
		return
	}
	read.MeasurePhases(p, t.Reached().Status(), stated.at)
}

// MoveAway implements [convention.Mover]. It offers a plan in the root a folder to itself, unless
// it has an attestation, a mode or a ledger, which would stay behind.
func (tool) MoveAway(lead string, files plan.Files) []edit.Fix {
	root := filepath.Dir(lead)
	folder := filepath.Join(planningFolder, filepath.Base(root))
	fix := edit.Offer("Move " + PlanFile + " into " + filepath.ToSlash(folder))
	for _, name := range files.Names(root) {
		switch {
		case name == PlanFile || name == FindingsFile:
			move := edit.Move{To: filepath.Join(root, folder, name)}
			fix.Edits = append(fix.Edits, edit.On{Path: filepath.Join(root, name), Edits: []edit.Edit{move}})
		case name == rootAttestationFile || name == modeFile || strings.HasPrefix(name, "ledger-"):
			return nil
		}
	}
	return []edit.Fix{fix}
}
