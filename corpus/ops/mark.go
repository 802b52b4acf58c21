package ops

import (
	"errors"
	"path/filepath"
	"strings"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/status"
	"planls/codeactions"
)

// Mark puts plans in one of their convention's states, and records why.
type Mark struct {
	Plans []string
	convention.Marking
	ReplacedBy []string // ids or paths
}

// StateNamed reads a state in any letter case, and any word for "complete" as "done".
func StateNamed(word string) (string, error) {
	word = strings.ToLower(word)
	if status.SaidAlone(word) == status.Complete {
		word = plan.StateDone
	}
	var names []string
	for _, state := range States() {
		names = append(names, state.Name)
	}
	return word, OneOf("state", word, names)
}

// Prepare is a [Preparation].
func (r Mark) Prepare(s *Snapshot) (_ Change, err error) {
	if r.State, err = StateNamed(r.State); err != nil {
		return nil, err
	}
	replacements, err := s.LookupPlans(r.ReplacedBy...)
	if err != nil {
		return nil, err
	}
	r.Commits, r.Now = splitCommits(r.Commits), s.Now()
	return editEach(s, r.Plans, func(p *Open) ([]edit.Edit, error) {
		r.Replacements = nil
		for _, other := range replacements {
			if other == p.Node {
				return nil, BadRequest{errors.New("a plan cannot replace itself")}
			}
			r.Replacements = append(r.Replacements, other.LinkFrom(filepath.Dir(p.Path)))
		}
		return codeactions.Mark(p, r.Marking)
	})
}

// splitCommits divides at "|" as the original script does, and at commas between bare hashes.
func splitCommits(values []string) (commits []string) {
	for entry := range strings.SplitSeq(strings.Join(values, "|"), "|") {
		if strings.Trim(entry, "0123456789abcdefABCDEF, ") == "" {
			commits = append(commits, strings.Fields(strings.ReplaceAll(entry, ",", " "))...)
		} else {
			commits = append(commits, entry)
		}
	}
	return commits
}
