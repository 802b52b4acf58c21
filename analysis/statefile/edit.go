package statefile

import (
	"reflect"
	"slices"

	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/status"
)

// Edit applies Set, Unset and Tags edits to a plan's entry, and files it under the path that the
// plan is about to have. It reports whether that changed anything.
func (f *File) Edit(p *plan.Plan, doc *plan.Document, to string, files plan.Files, edits ...edit.Edit) bool {
	key, e := f.keyFor(p, files), f.entryFor(p, doc, files)
	before := f.Plans[key]
	for _, change := range edits {
		switch change := change.(type) {
		case edit.Set:
			e.set(change.Key, change.Value)
		case edit.Unset:
			if e.set(change.Key, ""); change.Key == plan.KeyProject {
				e.Project = nil // since "" says that it has none
			}
		case edit.Tags:
			// An empty list is worth keeping only to hide the tags of the tool's own header.
			if e.Tags = append([]string{}, change...); len(change) == 0 && header.Find(doc.Header.Entries, plan.KeyTags) == nil {
				e.Tags = nil
			}
		}
	}
	// A status that is only a record of the derived one has no place here.
	if slices.Contains(edits, edit.Edit(edit.Set{Key: plan.KeyDerived, Value: e.Status})) {
		e.Status = ""
	}
	delete(f.Plans, key)
	if e.Title = ""; reflect.ValueOf(e).IsZero() {
		return key != ""
	}
	if f.isReused(to) {
		e.Title = read.Title(doc)
	}
	f.Plans[f.keyOf(to)] = e
	return key != f.keyOf(to) || !reflect.DeepEqual(e, before)
}

func (e *Entry) set(key, text string) {
	switch key {
	case plan.KeyStatus:
		e.Status = text
	case plan.KeyPinned:
		e.Pinned = text == "true"
	case plan.KeyIntent:
		if e.Intent = text; text == string(status.Unset) {
			e.Intent = ""
		}
	case plan.KeyTags:
		e.Tags = nil
	case plan.KeyParent:
		e.Parent = text
	case plan.KeyProject:
		e.Project = &text
	case plan.KeySupersededBy:
		e.SupersededBy = text
	case plan.KeyRoot:
		e.Root = text == "true"
	}
}
