// Package progresslogcmd holds progress-log's commands.
package progresslogcmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/progresslog"
	"planls/cli/app"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		logCommand(a, "evidence", "Insert a progress-log task's evidence table, with a row for each result of its goal", progresslog.AddTableToOne),
		logCommand(a, "reopen", "Add a step for each goal that a progress-log task's evidence table shows as unmet", progresslog.ReopenOne),
	}
}

// A taskOperation picks one of some tasks, newest first, and says what to do to it.
type taskOperation func(tasks []*progresslog.Task) (edit.Fix, error)

func logCommand(a *app.App, name, short string, operation taskOperation) *cobra.Command {
	command := &cobra.Command{
		Use:   name + " [TASK]",
		Short: short,
		Long:  short + ".\n\nTASK is a title or a part of one. Without it, the newest task that needs this is taken.",
	}
	id := command.Flags().String("plan", "", "the `ID` or path of the log, if it is not the project's")
	a.DryRunFlag(command, app.DiffUsage)
	app.CompleteFlag(command, "plan", a.CompleteIDs)
	command.RunE = func(_ *cobra.Command, words []string) error {
		w, err := a.Discover()
		if err != nil {
			return err
		}
		n, err := findLog(a, w, *id)
		if err != nil {
			return err
		}
		return a.WriteAndPrint(w, func(c *ops.Snapshot) (ops.Change, error) {
			p, err := c.OpenAt(n.Path)
			if err != nil {
				return nil, err
			}
			log, ok := p.Parsed.Reading.(*progresslog.Log)
			if !ok {
				return nil, fmt.Errorf("'%s' is not a progress log", n.ID())
			}
			tasks, err := log.Titled(strings.Join(words, " "))
			if err != nil {
				return nil, err
			}
			fix, err := operation(tasks)
			if err != nil {
				return nil, err
			}
			return ops.Apply(c, p, fix.Edits...)
		})
	}
	return command
}

func findLog(a *app.App, w *ops.Workspace, id string) (*lineage.Node, error) {
	if id != "" {
		w.Mention(id)
		return w.Snapshot().Lookup(id)
	}
	n, err := agent.New(w, a.Env.Expand("."), "").AtHand(progresslog.Convention)
	if n == nil && err == nil {
		err = progresslog.ErrNoLog
	}
	return n, err
}
