package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/briefing"
	"planls/analysis/phased"
	"planls/corpus"
	"planls/corpus/transcripts"
)

func init() { register(contextCommand) }

func contextCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "context",
		Short: "Print what an agent is shown of the active plan when its session starts",
		Args:  cobra.NoArgs,
	}
	session := command.Flags().String("session", "", "the `ID` of the agent session, for one that keeps its own log or is attached to a plan")
	var catchUp string
	choiceFlag(command, &catchUp, "catch-up", []string{"metadata", "replay"},
		"also count (metadata) or show (replay) what earlier sessions said after the plan was last written")
	command.RunE = func(*cobra.Command, []string) error {
		w := corpus.New(a.env).FindWork(a.env.Expand("."), cmp.Or(*session, a.env.Getenv("PWF_SESSION_ID")))
		task, err := w.Task()
		text := w.Context(task, w.Log(), briefing.Limit)
		fmt.Fprint(a.stdout, text)
		switch {
		case err != nil:
			return err
		case text == "":
			a.warnf("no context to restore: %v", w.WhyNot)
		case catchUp != "":
			a.catchUp(w, catchUp == "replay")
		}
		return nil
	}
	return command
}

func (a *app) catchUp(w corpus.Work, replay bool) {
	project, files := a.projectRoot(), w.Paths()
	if w.Folder != "" {
		project, files = w.Folder.Root(), append(files, w.Folder.File(phased.FindingsFile))
	}
	var missed briefing.CatchUp
	transcripts.Unsynced(a.env.Transcripts(), project, files, missed.Add)
	if replay {
		fmt.Fprint(a.stdout, missed.Replay())
	} else {
		fmt.Fprint(a.stdout, missed.Metadata())
	}
}
