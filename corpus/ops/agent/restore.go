package agent

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"planls/analysis"
	"planls/analysis/briefing"
	"planls/analysis/convention"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/corpus"
	"planls/corpus/transcripts"
)

// An Occasion says which plans an agent is due to be given back.
type Occasion struct {
	Prompt  bool // only those that are shown at each prompt
	Own     bool // also the one that the session itself last worked on
	Routine bool // it comes at every turn, so finished plans are left out
	Preview bool // it is for the user's eyes, so lost progress is neither reported nor forgotten
}

// Restore begins a turn, and gives an agent its plans in at most limit characters.
func (s *Session) Restore(on Occasion, limit int) (text string, err error) {
	var due []*analysis.Open
	for _, p := range s.activePlans() {
		if on.Prompt && !p.EachTurn {
			continue
		}
		opened, failure := p.open()
		if text, err = text+p.Notice, errors.Join(err, failure); opened != nil {
			due = append(due, opened)
		}
	}
	active := len(due)
	if on.Own && !Muted(s.env) {
		if own := s.ownPlan(); own != nil && !slices.ContainsFunc(due, func(p *analysis.Open) bool { return p.Path == own.Path }) {
			s.useTranscripts(own.Path) // they say which repository it is for
			due = append(due, own)
		}
	}
	if on.Own && len(due) > 0 {
		due = s.recall(due)
	}
	var hidden []string
	for i, p := range due {
		room := limit - briefing.Length(text)
		if i < len(due)-1 {
			room = room * 2 / 3
		}
		if slices.Contains(hidden, p.Path) {
			continue
		}
		request := convention.BriefRequest{Limit: room, Active: i < active}
		shown := s.env.Notes().About("headway", p.Path)
		if !on.Preview {
			shown.Read(&request.Shown)
		}
		b := brief(s.workspace.Snapshot(), p, request)
		if b.Guarded && !on.Preview && request.Shown != p.Headway() {
			shown.Write(p.Headway()) // so that each loss is reported once
		}
		if hidden = append(hidden, b.Hides...); b.Warns || !on.Routine || !p.IsOver() {
			text += b.Text
		}
	}
	if !on.Preview {
		s.EndTurn()
	}
	return text, err
}

// recall adds to some plans what the cached history of their repositories shows.
func (s *Session) recall(plans []*analysis.Open) (recalled []*analysis.Open) {
	var nodes []*lineage.Node
	for _, p := range plans {
		nodes = append(nodes, s.workspace.Snapshot().PlansAt(p.Path)...)
	}
	s.workspace.Recall(nodes...)
	for _, p := range plans {
		recalled = append(recalled, p.Parsed.Among(cmp.Or(s.workspace.Snapshot().Graph().At(p.Path), p.Node)))
	}
	return recalled
}

// Context is a plan as an agent is given it back.
func Context(s *corpus.Snapshot, p *analysis.Open) (string, error) {
	if p.Unreadable != "" {
		return "", errors.New(p.Path + ": " + p.Unreadable)
	}
	return brief(s, p, convention.BriefRequest{Limit: briefing.Limit}).Text, nil
}

func brief(s *corpus.Snapshot, p *analysis.Open, request convention.BriefRequest) convention.Briefing {
	if briefer, ok := p.Parsed.Reading.(convention.Briefer); ok {
		request.Files, request.Getenv, request.Landed = s.Confined(p.Root), s.Getenv, briefing.Landed(p.Node)
		return briefer.Brief(request)
	}
	return convention.Briefing{Text: briefing.Plan(p.Parsed.Parsed, p.Node, request.Limit)}
}

// ownPlan is the plan that the session last worked on, or if that is finished, the last that is
// not. Transcripts know of work that no hook saw, and the note of work in hosts that keep no
// transcript that planls reads.
func (s *Session) ownPlan() (last *analysis.Open) {
	if s.ID == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	for _, path := range append(transcripts.WorkedOn(ctx, s.env.Transcripts(), s.ID, s.Transcript), s.written()...) {
		path, found := s.find(path)
		if !found {
			continue
		}
		switch p, err := s.workspace.Snapshot().OpenAt(path); {
		case err != nil || p.Unreadable != "" || isSetAside(p.Plan):
		case !p.IsOver():
			return p
		case last == nil:
			last = p
		}
	}
	return last
}

// find makes sure of the plan that has the file at a path, and returns the file's spelling in the workspace.
func (s *Session) find(path string) (string, bool) {
	if !naming.IsMarkdown(path) {
		return path, false
	}
	s.workspace.AddProject(s.Dir)
	return s.workspace.Find(path)
}

// written lists the plans that the hooks have seen the session write, the latest first.
func (s *Session) written() (paths []string) {
	s.Note("plans").Read(&paths)
	return paths
}

func (s *Session) noteWritten(path string) {
	const mostKept = 16
	if before := s.written(); s.ID != "" && !s.Subagent && slices.Index(before, path) != 0 {
		others := slices.DeleteFunc(before, func(other string) bool { return other == path })
		s.Note("plans").Write(append([]string{path}, others[:min(len(others), mostKept-1)]...))
	}
}
