package agents

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/briefing"
	"planls/analysis/phased"
	"planls/cli/app"
	"planls/corpus"
	"planls/corpus/transcripts"
)

func contextCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "context",
		Short: "Print what an agent is shown of the active plan when its session starts",
		Args:  cobra.NoArgs,
	}
	session := command.Flags().String("session", "", "the `ID` of the agent session, for one that keeps its own log or is attached to a plan")
	var catchUp string
	app.ChoiceFlag(command, &catchUp, "catch-up", []string{"metadata", "replay"},
		"also count (metadata) or show (replay) what earlier sessions said after the plan was last written")
	command.RunE = func(*cobra.Command, []string) error {
		w := corpus.New(a.Env).FindWork(a.Env.Expand("."), cmp.Or(*session, a.Env.Getenv("PWF_SESSION_ID")))
		task, err := w.Task()
		text := w.Context(task, w.Log(), briefing.Limit)
		fmt.Fprint(a.Stdout, text)
		switch {
		case err != nil:
			return err
		case text == "":
			a.Warnf("no context to restore: %v", w.WhyNot)
		case catchUp != "":
			printCatchUp(a, w, catchUp == "replay")
		}
		return nil
	}
	return command
}

func printCatchUp(a *app.App, w corpus.Work, replay bool) {
	project, files := a.ProjectRoot(), w.Paths()
	if w.Folder != "" {
		project, files = w.Folder.Root(), append(files, w.Folder.File(phased.FindingsFile))
	}
	var missed briefing.CatchUp
	transcripts.Unsynced(a.Env.Transcripts(), project, files, missed.Add)
	if replay {
		fmt.Fprint(a.Stdout, missed.Replay())
	} else {
		fmt.Fprint(a.Stdout, missed.Metadata())
	}
}
