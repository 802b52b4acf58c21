package plan

import (
	"slices"
	"strings"

	"planls/analysis/status"
	"planls/analysis/wish"
)

// SetStatus is the fix that stores a status and pins it.
func SetStatus(s status.Status) wish.Fix {
	fix := wish.Offer("Set status: "+string(s), wish.Set{Key: KeyStatus, Value: string(s)}, wish.Set{Key: KeyPinned, Value: "true"})
	if s != status.Superseded {
		fix.Wishes = append(fix.Wishes, wish.Unset{Key: KeySupersededBy})
	}
	return fix
}

// Unpin is the fix that lets the status follow the text again.
func Unpin() wish.Fix { return wish.Offer("Unpin status", wish.Unset{Key: KeyPinned}) }

// SetIntent is the fix that stores an intent.
func SetIntent(intent status.Intent) wish.Fix {
	return wish.Offer("Set intent: "+string(intent), wish.Set{Key: KeyIntent, Value: string(intent)})
}

// Retag is the wish to remove some tags, in any letter case, and then add others.
// As in pentimento, the whole list ends up in lower case and sorted.
func (p *Plan) Retag(add, remove []string) wish.Tags {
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
func (p *Plan) AdoptTags(tags []string) wish.Fix {
	return wish.Offer("Adopt tags: "+strings.Join(tags, ", "), p.Retag(tags, nil))
}
