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
	"planls/corpus/ops"
)

type visitRecord struct {
	When      string           `json:"when"`
	What      plan.Involvement `json:"what"`
	Session   string           `json:"session"`
	Touches   int              `json:"touches"`
	SessionID string           `json:"session_id"`
}

type commitRecord struct {
	When    string         `json:"when"`
	What    ops.CommitRole `json:"what"`
	Hash    string         `json:"hash"`
	Subject string         `json:"subject"`
}

func historyCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:               "history ID",
		Short:             "List the sessions that wrote, worked on or read a plan, and the commits that built it",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: app.FirstArgument(a.CompleteIDs),
	}
	a.AllFlag(command)
	a.OutputFlags(command)
	onlyCommits := command.Flags().Bool("commits", false, "list only the commits, which JSON and TSV otherwise leave out")
	command.RunE = func(_ *cobra.Command, args []string) error {
		w, named, err := a.LoadNamed(args...)
		if err != nil {
			return err
		}
		n, s := named[0], a.Screen
		visits, commits := n.Trace().History, ops.Commits(w.Snapshot(), n)
		switch {
		case *onlyCommits && a.Format != format.Table:
			return format.Records(s, a.Format, commits, func(commit ops.PlanCommit) commitRecord {
				return commitRecord{format.Instant(commit.Date()), commit.Role, commit.Hash, commit.Subject}
			})
		case *onlyCommits:
			visits = nil
		case len(visits) == 0 && (len(commits) == 0 || a.Format != format.Table):
			a.Warnf("no session history for '%s'; searched: %s", n.ID(), a.Env.Abbreviate(a.Env.ClaudeSessions))
		}
		if a.Format == format.Table {
			if printVisits(s, n.Graph(), visits); len(visits) > 0 && len(commits) > 0 {
				s.PrintLines("")
			}
			printCommits(s, commits)
			return nil
		}
		return format.Records(s, a.Format, visits, func(visit plan.Visit) visitRecord {
			return visitRecord{format.Instant(visit.When), visit.What, visit.Session, visit.Touches, visit.SessionID}
		})
	}
	return command
}

func printVisits(s *term.Screen, g *lineage.Graph, visits []plan.Visit) {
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

func printCommits(s *term.Screen, commits []ops.PlanCommit) {
	rows := make([][]term.Cell, len(commits))
	for i, commit := range commits {
		look := term.Dim
		if commit.Role == ops.BuiltIt {
			look = term.Green
		}
		rows[i] = []term.Cell{
			term.Plain.Cell(localMinute(commit.Date())), look.Cell(string(commit.Role)), term.Yellow.Cell(commit.Short()), term.Plain.Cell(commit.Subject),
		}
	}
	s.Table([]term.Column{{Heading: "WHEN"}, {Heading: "WHAT"}, {Heading: "COMMIT"}, {Heading: "SUBJECT", Lead: true}}, rows)
}

func localMinute(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }
