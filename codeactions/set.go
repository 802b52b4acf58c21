package codeactions

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/near"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Settings are the fields that a user asks to change, from "planls set" or from an editor.
// What is left at its zero value stays as it is.
type Settings struct {
	Status       status.Status
	Unpin        bool
	Intent       status.Intent
	Parent       *lineage.Node
	ClearParent  bool
	SupersededBy *lineage.Node
	Project      string
	ClearProject bool
	AddTags      []string
	RemoveTags   []string
	ClearTags    bool // before AddTags
}

// Edits checks the settings against a plan and returns what they amount to.
func (s Settings) Edits(n *lineage.Node) ([]edit.Edit, error) {
	if err := s.validate(n); err != nil {
		return nil, err
	}
	var edits []edit.Edit
	add := func(fix edit.Fix) { edits = append(edits, fix.Edits...) }
	if s.Status != "" {
		add(plan.SetStatus(s.Status))
	}
	if s.Unpin {
		add(n.Unpin())
	}
	if s.Intent != "" {
		add(plan.SetIntent(s.Intent))
	}
	if s.Parent != nil {
		add(n.SetParent(s.Parent))
	}
	if s.ClearParent {
		add(n.ClearParent())
	}
	if s.SupersededBy != nil {
		add(n.MarkSuperseded(s.SupersededBy))
	}
	switch {
	case s.Project != "", s.ClearProject && (n.DerivedProject() != "" || n.Stored.Field(plan.KeyProject).Foreign):
		edits = append(edits, edit.Set{Key: plan.KeyProject, Value: s.Project})
	case s.ClearProject:
		edits = append(edits, edit.Unset{Key: plan.KeyProject})
	}
	if s.ClearTags {
		s.RemoveTags = n.Stored.TagNames()
	}
	if len(s.AddTags) > 0 || slices.ContainsFunc(s.RemoveTags, n.Stored.HasTag) {
		edits = append(edits, n.Retag(s.AddTags, s.RemoveTags))
	}
	return edits, nil
}

func (s Settings) validate(n *lineage.Node) error {
	for _, tag := range s.AddTags {
		if err := CheckTag(tag); err != nil {
			return err
		}
	}
	switch {
	case s.Status != "" && !s.Status.Valid():
		return OffVocabulary(plan.KeyStatus, s.Status, status.All)
	case s.Intent != "" && !s.Intent.Valid():
		return OffVocabulary(plan.KeyIntent, s.Intent, status.Intents)
	case source.Printable(s.Project) != s.Project || strings.TrimSpace(s.Project) != s.Project:
		return errors.New("a project's name cannot hold control characters, or start or end with a space")
	case s.Parent == n || s.SupersededBy == n:
		return fmt.Errorf("'%s' cannot be its own parent or replacement", n.ID())
	case s.SupersededBy != nil && s.SupersededBy.Stored.Status() == status.Superseded && s.SupersededBy.ReplacementLink().Node == n:
		return fmt.Errorf("'%s' is itself superseded by '%s'; change its status first", s.SupersededBy.ID(), n.ID())
	case s.Parent != nil && n.WouldLoop(s.Parent):
		return fmt.Errorf("parent '%s' would close a loop, since it descends from '%s'", s.Parent.ID(), n.ID())
	}
	return nil
}

// OffVocabulary is the error for a word that is not one of the choices. It names the nearest.
func OffVocabulary[W ~string](what string, written W, choices []W) error {
	word := source.Printable(string(written))
	return fmt.Errorf("%s '%s' is not one of %s%s", what, word, check.Join(choices), near.DidYouMean(word, choices))
}

// CheckTag says why a tag that a user typed, in any letter case, is malformed, if it is.
func CheckTag(tag string) error {
	if plan.ValidTag(strings.ToLower(tag)) {
		return nil
	}
	advice := ""
	if mended := plan.MendTag(tag); mended != "" {
		advice = "; did you mean '" + mended + "'?"
	}
	return fmt.Errorf("malformed tag '%s': use lower-case letters, digits and ._/-%s", source.Printable(tag), advice)
}

// Backfill is the change that stores the derived fields of plans. Nobody asks for it plan by
// plan, so it passes over any that is neither in an agent folder nor has the block already, and
// any whose id is shared, since its transcript could be the other's.
func Backfill(ws Workspace, how lineage.Backfill, plans ...*lineage.Node) (Change, error) {
	d := NewDraft(ws)
	for _, n := range plans {
		d.AddTo(n, BackfillEdits(n, how)...)
	}
	return d.Change()
}

// BackfillEdits is what [Backfill] would do to one plan.
func BackfillEdits(n *lineage.Node, how lineage.Backfill) []edit.Edit {
	if !n.Agent && !n.Stored.HasBlock || n.NoHeader || n.Unreadable != "" || n.Duplicated() != nil {
		return nil
	}
	return n.SaveDerived(how).Edits
}
