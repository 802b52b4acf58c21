package agent

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"planls/analysis/briefing"
	"planls/analysis/calendar"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/similar"
)

const mostEarlier = 3

// The agent waits for the answer to its write, so the search for earlier plans is rationed, in bytes.
const (
	mostScanned = 768 << 10 // of plans that are searched for the names of files
	mostParsed  = 768 << 10 // of plans that the cache lacks; the rest wait for a later write
	leastParsed = 128 << 10
	perListed   = 1 << 10 // how much parsing costs as much as taking one more plan from the cache
)

// earlierPlans tells an agent, once, of the plans that its new one resembles. A plan is often begun
// as a skeleton, so until there is something to say each write asks again.
func (s *Session) earlierPlans(path string, limit int) string {
	n := s.workspace.Snapshot().Graph().At(path)
	if n == nil || n.Path != path || !s.isNew(n) || Muted(s.env) {
		return ""
	}
	told := s.env.Notes().About("earlier", path)
	allowance := max(leastParsed, mostParsed-perListed*int64(s.workspace.Unread()))
	if told.Exists() || !s.workspace.ReadWithin(context.Background(), allowance) {
		return ""
	}
	s.useTranscripts(path)
	if n = s.workspace.Snapshot().Graph().At(path); n == nil {
		return ""
	}
	found := s.resembling(n)
	if found = found[:min(len(found), mostEarlier)]; len(found) == 0 || !told.Claim() {
		return ""
	}
	var nodes []*lineage.Node
	for _, p := range found {
		nodes = append(nodes, p.Node)
	}
	s.workspace.Recall(nodes...) // most plans that were built never say so
	for i, p := range found {
		found[i].Node = s.workspace.Snapshot().Graph().At(p.Path)
	}
	return briefing.Earlier(found, limit)
}

// isNew holds for a plan of today or yesterday on which no work is done.
func (s *Session) isNew(n *lineage.Node) bool {
	yesterday := calendar.LocalDay(s.env.Now().AddDate(0, 0, -1))
	return n.Headway() == plan.Headway{} && !n.IsOver() && n.Created() >= yesterday
}

// resembling leaves out the plans that the agent knows of: those that it wrote, and those that this one names.
func (s *Session) resembling(n *lineage.Node) (found []briefing.EarlierPlan) {
	snapshot := s.workspace.Snapshot()
	filesOf := func(n *lineage.Node) []string {
		text, _ := snapshot.Confined(n.Root).Text(n.Path)
		return similar.Files(text)
	}
	mine := similar.Subject{Words: similar.Words(n.Title), Files: filesOf(n)}
	others := s.neighbours(n)
	subjects, scanned := make([]similar.Subject, len(others)), int64(0)
	for i, other := range others {
		subjects[i].Words = similar.Words(other.Title)
		if len(mine.Files) > 0 && scanned+other.Size <= mostScanned {
			subjects[i].Files, scanned = filesOf(other), scanned+other.Size
		}
	}
	known, written := n.Referenced(), s.written()
	for _, match := range similar.Best(mine, subjects) {
		other := others[match.Index]
		mayBeElsewhere := other.Project() == "" && n.Project() != "" && len(match.Files) == 0
		if !mayBeElsewhere && other != n.Parent() && !slices.Contains(known, other) && !slices.Contains(written, other.Path) {
			found = append(found, briefing.EarlierPlan{Node: other, Files: match.Files})
		}
	}
	return found
}

// neighbours lists the other plans of a plan's project, and those of no known project. The ones
// that share a topic with it come first, and then the latest.
func (s *Session) neighbours(n *lineage.Node) []*lineage.Node {
	root := cmp.Or(n.Root, s.Project(s.Dir))
	project := cmp.Or(n.Project(), filepath.Base(root))
	others := slices.DeleteFunc(n.Graph().Plans(), func(other *lineage.Node) bool {
		return other == n || other.Unreadable != "" || other.Root != root && other.Project() != project && other.Project() != ""
	})
	slices.SortStableFunc(others, func(a, b *lineage.Node) int {
		return cmp.Or(n.Topics.Shared(&b.Topics)-n.Topics.Shared(&a.Topics), b.ModTime.Compare(a.ModTime))
	})
	return others
}
