package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus/transcripts"
)

func init() { register(historyCommand) }

type visitRecord struct {
	When      string           `json:"when"`
	What      plan.Involvement `json:"what"`
	Session   string           `json:"session"`
	Touches   int              `json:"touches"`
	SessionID string           `json:"session_id"`
}

func historyCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:               "history ID",
		Short:             "List the Claude Code sessions that wrote, worked on or read a plan",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: firstArgument(a.completeIDs),
	}
	out := outputFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		w, err := a.discover()
		if err != nil {
			return err
		}
		w.Mention(args...)
		report, wipe := a.scanProgress()
		w.UseSessions(transcripts.Scan(command.Context(), a.env.Transcripts(), report))
		wipe()
		named, err := w.Snapshot().LookupPlans(args...)
		if err != nil {
			return err
		}
		n, s := named[0], a.screen(out.color)
		visits := n.Trace().History
		if len(visits) == 0 {
			a.warnf("no session history for '%s'; searched: %s", n.ID(), a.env.Abbreviate(a.env.ClaudeSessions))
		}
		if out.format == formatTable {
			printVisits(s, n.Graph(), visits)
			return s.Flush()
		}
		records := make([]visitRecord, len(visits))
		for i, visit := range visits {
			records[i] = visitRecord{instant(visit.When), visit.What, visit.Session, visit.Touches, visit.SessionID}
		}
		return printRecords(s, out.format, records)
	}
	return command
}

func printVisits(s *screen, g *lineage.Graph, visits []plan.Visit) {
	if len(visits) == 0 {
		return
	}
	looks := map[plan.Involvement]style{plan.Authored: green, plan.Worked: yellow, plan.OnlyRead: dim}
	rows := make([][]cell, len(visits))
	for i, visit := range visits {
		rows[i] = []cell{
			{localMinute(visit.When), plain}, {string(visit.What), looks[visit.What]},
			{shortened(g, visit.Session), cyan}, {strconv.Itoa(visit.Touches), plain}, {visit.SessionID, dim},
		}
	}
	s.table([]column{{heading: "WHEN"}, {heading: "WHAT"}, {heading: "SESSION", lead: true}, {heading: "TOUCHES"}, {heading: "RESUME"}}, rows)
}

func localMinute(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

// shortened is the short form of a word that is one plan's id, or else the word.
func shortened(g *lineage.Graph, word string) string {
	if found := g.WithID(word); len(found) == 1 {
		return found[0].ShortID()
	}
	return word
}
