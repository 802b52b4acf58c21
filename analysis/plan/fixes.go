package plan

import (
	"cmp"
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/status"
)

// SetStatus is the fix that stores a status, pins it, and brings the plan's own word along.
func SetStatus(s status.Status) edit.Fix {
	fix := edit.Offer("Set status: "+string(s), edit.Set{Key: KeyStatus, Value: string(s)}, edit.Set{Key: KeyPinned, Value: "true"},
		edit.Declare{Key: KeyStatus, Value: string(s)})
	if s != status.Superseded {
		fix.Edits = append(fix.Edits, edit.Unset{Key: KeySupersededBy})
	}
	return fix
}

// Record is the edits that store a derived status as a record, which will follow the text.
func Record(derived status.Status) []edit.Edit {
	value := string(cmp.Or(derived, status.Unknown))
	return []edit.Edit{edit.Set{Key: KeyStatus, Value: value}, edit.Set{Key: KeyDerived, Value: value}}
}

// Unpin is the fix that lets the status follow the text again. A plan stays superseded while it
// names its replacement.
func (p *Plan) Unpin() edit.Fix {
	fix, stored := edit.Offer("Unpin status", edit.Unset{Key: KeyPinned}), p.Stored.Status()
	replaced := stored == status.Superseded && (p.Stored.Field(KeySupersededBy).Value != "" || !p.Stored.Pinned())
	if p.Stored.Field(KeyStatus).Ours() && !replaced && (p.Stored.Pinned() || stored != p.Derived().Status) {
		fix.Edits = append(fix.Edits, Record(p.Derived().Status)...)
	}
	return fix
}

// SetIntent is the fix that stores an intent.
func SetIntent(intent status.Intent) edit.Fix {
	return edit.Offer("Set intent: "+string(intent), edit.Set{Key: KeyIntent, Value: string(intent)},
		edit.Declare{Key: KeyIntent, Value: string(intent)})
}

// Retag is the edit to remove some tags, in any letter case, and then add others.
// As in pentimento, the whole list ends up in lower case and sorted.
func (p *Plan) Retag(add, remove []string) edit.Tags {
	var tags []string
	for _, tag := range p.Stored.Tags {
		if !slices.ContainsFunc(remove, func(name string) bool { return strings.EqualFold(name, tag.Name) }) {
			tags = append(tags, tag.Name)
		}
	}
	tags = append(tags, add...)
	for i, tag := range tags {
		tags[i] = strings.ToLower(tag)
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// AdoptTags is the fix that adds tags to the plan's own.
func (p *Plan) AdoptTags(tags []string) edit.Fix {
	return edit.Offer("Adopt tags: "+strings.Join(tags, ", "), p.Retag(tags, nil))
}
