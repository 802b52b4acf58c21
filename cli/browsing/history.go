package browsing

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/transcripts"
)

type visitRecord struct {
	When      string           `json:"when"`
	What      plan.Involvement `json:"what"`
	Session   string           `json:"session"`
	Touches   int              `json:"touches"`
	SessionID string           `json:"session_id"`
}

func historyCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:               "history ID",
		Short:             "List the Claude Code sessions that wrote, worked on or read a plan",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: app.FirstArgument(a.CompleteIDs),
	}
	out := app.OutputFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		w, err := a.Discover()
		if err != nil {
			return err
		}
		w.Mention(args...)
		report, wipe := term.NewScreen(a.Stderr, a.Env.Getenv, "never").ScanProgress()
		w.UseSessions(transcripts.Scan(command.Context(), a.Env.Transcripts(), report))
		wipe()
		named, err := w.Snapshot().LookupPlans(args...)
		if err != nil {
			return err
		}
		n, s := named[0], a.Screen(out.Color)
		visits := n.Trace().History
		if len(visits) == 0 {
			a.Warnf("no session history for '%s'; searched: %s", n.ID(), a.Env.Abbreviate(a.Env.ClaudeSessions))
		}
		if out.Format == format.Table {
			printVisits(s, n.Graph(), visits)
			return s.Flush()
		}
		records := make([]visitRecord, len(visits))
		for i, visit := range visits {
			records[i] = visitRecord{format.Instant(visit.When), visit.What, visit.Session, visit.Touches, visit.SessionID}
		}
		return format.Records(s, out.Format, records)
	}
	return command
}

func printVisits(s *term.Screen, g *lineage.Graph, visits []plan.Visit) {
	if len(visits) == 0 {
		return
	}
	looks := map[plan.Involvement]term.Style{plan.Authored: term.Green, plan.Worked: term.Yellow, plan.OnlyRead: term.Dim}
	rows := make([][]term.Cell, len(visits))
	for i, visit := range visits {
		rows[i] = []term.Cell{
			term.Plain.Cell(localMinute(visit.When)), looks[visit.What].Cell(string(visit.What)),
			term.Cyan.Cell(app.Shortened(g, visit.Session)), term.Plain.Cell(strconv.Itoa(visit.Touches)), term.Dim.Cell(visit.SessionID),
		}
	}
	s.Table([]term.Column{{Heading: "WHEN"}, {Heading: "WHAT"}, {Heading: "SESSION", Lead: true}, {Heading: "TOUCHES"}, {Heading: "RESUME"}}, rows)
}

func localMinute(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }
