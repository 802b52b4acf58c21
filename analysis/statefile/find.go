package statefile

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/read"
)

func (f *File) keyOf(path string) string {
	if relative, err := filepath.Rel(f.root, path); f.root != "" && err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

func (f *File) pathOf(key string) string { return filepath.Join(f.root, filepath.FromSlash(key)) }

func (f *File) nameAt(path string) string {
	return f.scheme.BaseID(plan.Place{Path: path, Root: f.root})
}

// keyFor finds the key of a plan's entry, or returns "". Other tools move plans without telling us: a
// script adds "-DONE", or OpenSpec archives a change. An entry whose file is gone therefore passes to
// a plan of the same name nearby. So does that of a spec.md, once a tasks.md leads its plan.
func (f *File) keyFor(p *plan.Plan, files plan.Files) string {
	path := p.Path
	if _, found := f.Plans[f.keyOf(path)]; found {
		return f.keyOf(path)
	}
	name := f.nameAt(path)
	for _, key := range slices.Sorted(slices.Values(f.byName[name])) {
		old := f.pathOf(key)
		ledBefore := p.HasFile(old) || !naming.IsMarkdown(old) && strings.HasPrefix(path, filepath.Dir(old)+string(filepath.Separator))
		if ledBefore || strings.HasPrefix(path, f.vicinity(old, name)) && !files.Exists(old) {
			return key
		}
	}
	return ""
}

// vicinity is the folder above the one that holds a plan, which may be a folder itself. It has both
// "plans/active" and "plans/done" in it, but not the plans of another package.
func (f *File) vicinity(path, name string) string {
	holder := filepath.Dir(path)
	if stem, _ := f.scheme.SplitName(path); stem != name {
		holder = filepath.Dir(holder)
	}
	return strings.TrimSuffix(filepath.Dir(holder), string(filepath.Separator)) + string(filepath.Separator)
}

// entryFor passes over what was set for an earlier task in the same file.
func (f *File) entryFor(p *plan.Plan, doc *plan.Document, files plan.Files) Entry {
	if e := f.Plans[f.keyFor(p, files)]; e.Title == "" || e.Title == read.Title(doc) {
		return e
	}
	return Entry{}
}

// isReused reports whether each new task overwrites a file, as it does a task_plan.md at the root.
func (f *File) isReused(path string) bool {
	stem, _ := f.scheme.SplitName(path)
	folder := f.keyOf(filepath.Dir(path))
	return f.scheme.IsGeneric(stem) && (folder == "." || slices.Contains(f.scheme.Folders, folder))
}

// AddTo gives a plan the fields of its entry, but for those that its block has.
func (f *File) AddTo(p *plan.Parsed, files plan.Files) {
	if len(f.Plans) == 0 {
		return
	}
	e := f.entryFor(p.Plan, p.Doc, files)
	add := func(key, value string, present bool) bool {
		if own := p.Stored.Field(key); !present || own.Key != "" && !own.Foreign {
			return false
		}
		p.Stored.Fields = append(slices.DeleteFunc(p.Stored.Fields, func(field plan.Field) bool { return field.Key == key }),
			plan.Field{Key: key, Value: value, At: p.TitleAt, Blank: value == "" && key != plan.KeyTags, InState: true})
		return true
	}
	if !p.Stored.Field(plan.KeyStatus).Ours() { // a pin belongs to the status beside it
		add(plan.KeyStatus, e.Status, e.Status != "")
		add(plan.KeyPinned, "true", e.Pinned)
	}
	add(plan.KeyIntent, e.Intent, e.Intent != "")
	add(plan.KeyParent, e.Parent, e.Parent != "" && !p.Stored.Root())
	add(plan.KeySupersededBy, e.SupersededBy, e.SupersededBy != "")
	add(plan.KeyRoot, "true", e.Root)
	if e.Project != nil {
		add(plan.KeyProject, *e.Project, true)
	}
	if add(plan.KeyTags, "", e.Tags != nil) {
		p.Stored.Tags = nil
		for _, tag := range e.Tags {
			p.Stored.Tags = append(p.Stored.Tags, plan.Tag{Name: tag, At: p.TitleAt})
		}
	}
}
