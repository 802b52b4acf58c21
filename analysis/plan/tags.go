package plan

import (
	"slices"
	"strings"

	"planls/analysis/source"
)

// A Tag is one item of the stored tags.
type Tag struct {
	Name string
	At   Location
}

// TagNames lists the tags as written, sorted and without repeats.
func (s *Stored) TagNames() []string {
	names := make([]string, len(s.Tags))
	for i, tag := range s.Tags {
		names[i] = tag.Name
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Tag finds a tag in any letter case, or returns nil.
func (s *Stored) Tag(name string) *Tag {
	for i := range s.Tags {
		if strings.EqualFold(s.Tags[i].Name, name) {
			return &s.Tags[i]
		}
	}
	return nil
}

// HasTag reports whether the plan carries a tag, in any letter case.
func (s *Stored) HasTag(name string) bool { return s.Tag(name) != nil }

var tagPattern = source.Pattern(`^[a-z0-9][a-z0-9._/-]*$`)

// ValidTag reports whether a tag is well formed.
func ValidTag(tag string) bool { return tagPattern().MatchString(tag) }

// MendTag returns the nearest well-formed tag, or "" if nothing of it can be kept.
func MendTag(tag string) string {
	parts := strings.FieldsFunc(strings.ToLower(tag), func(r rune) bool { return !ValidTag("a" + string(r)) })
	return strings.TrimLeft(strings.Join(parts, "-"), "._/-")
}
