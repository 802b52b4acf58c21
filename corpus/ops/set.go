package ops

import (
	"strings"

	"planls/analysis/edit"
	"planls/codeactions"
)

// Set changes the stored fields of plans. What is left at its zero value stays as it is.
type Set struct {
	Plans []string
	codeactions.Settings
	ParentID, SupersededByID string // or paths
}

// Prepare is a [Preparation].
func (r Set) Prepare(s *Snapshot) (_ Change, err error) {
	if r.ParentID != "" {
		r.Parent, err = s.Lookup(r.ParentID)
	}
	if r.SupersededByID != "" && err == nil {
		r.SupersededBy, err = s.Lookup(r.SupersededByID)
	}
	if err != nil {
		return nil, err
	}
	return editEach(s, r.Plans, func(p *Open) ([]edit.Edit, error) {
		edits, err := r.Edits(p.Node)
		return edits, badRequest(err)
	})
}

// TypedTags mends tags as they are typed into a prompt: "Tech Debt" and "#tech-debt" are both "tech-debt".
func TypedTags(typed []string) (tags []string) {
	for _, tag := range typed {
		if words := strings.Fields(strings.TrimPrefix(strings.TrimSpace(tag), "#")); len(words) > 0 {
			tags = append(tags, strings.ToLower(strings.Join(words, "-")))
		}
	}
	return tags
}
