package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/near"
	"planls/analysis/progresslog"
	"planls/analysis/status"
	"planls/analysis/wish"
	"planls/codeactions"
	"planls/corpus"
)

func init() {
	register(func(a *app) *cobra.Command {
		return logCommand(a, "evidence", "Insert a progress-log task's evidence table, with a row for each result of its goal", addTable)
	})
	register(func(a *app) *cobra.Command {
		return logCommand(a, "reopen", "Add a step for each goal that a progress-log task's evidence table shows as unmet", addSteps)
	})
}

// A taskOperation picks one of some tasks, newest first, and says what to do to it.
type taskOperation func(tasks []*progresslog.Task) (wish.Fix, error)

// addTable prefers a task whose steps are all ticked, since that is when the table is due.
func addTable(tasks []*progresslog.Task) (wish.Fix, error) {
	ready := slices.DeleteFunc(slices.Clone(tasks), func(t *progresslog.Task) bool { return t.CanAddTable() != nil })
	if len(ready) == 0 {
		return wish.Fix{}, tasks[0].CanAddTable()
	}
	due := slices.IndexFunc(ready, func(t *progresslog.Task) bool { return t.Status() == status.Complete })
	return ready[max(due, 0)].AddTable(), nil
}

func addSteps(tasks []*progresslog.Task) (wish.Fix, error) {
	for _, t := range tasks {
		if unmet := t.Unmet(); len(unmet) > 0 {
			return t.AddSteps(unmet), nil
		}
	}
	return wish.Fix{}, errors.New("no goal is 'No' or 'Not run' and still without a step")
}

func logCommand(a *app, name, short string, operation taskOperation) *cobra.Command {
	command := &cobra.Command{
		Use:   name + " [TASK]",
		Short: short,
		Long:  short + ".\n\nTASK is a title or a part of one. Without it, the newest task that needs this is taken.",
	}
	id := command.Flags().String("plan", "", "the `ID` or path of the log, if it is not the project's")
	dryRun := command.Flags().Bool("dry-run", false, diffUsage)
	completeFlag(command, "plan", a.completeIDs)
	command.RunE = func(_ *cobra.Command, words []string) error {
		c, err := a.discover()
		if err != nil {
			return err
		}
		n, err := a.findLog(c, *id)
		if err != nil {
			return err
		}
		change, err := carryOut(c, *dryRun, func() (codeactions.Change, error) {
			c.Expand(n)
			tasks, err := tasksTitled(n, strings.Join(words, " "))
			if err != nil {
				return nil, err
			}
			fix, err := operation(tasks)
			if err != nil {
				return nil, err
			}
			return codeactions.Apply(c, n, fix.Wishes...)
		})
		if err != nil {
			return err
		}
		return a.printChange(change, *dryRun)
	}
	return command
}

func (a *app) findLog(c *corpus.Corpus, id string) (*lineage.Node, error) {
	if id != "" {
		return a.lookup(c, id)
	}
	if n := c.NearestLog(a.env.Expand(".")); n != nil {
		return n, nil
	}
	return nil, fmt.Errorf("this project has no progress log; start one with planls new --kind %s TITLE", progresslog.Source)
}

// tasksTitled lists the tasks with a title, else those with it as a part, newest first. It lists at least one.
func tasksTitled(n *lineage.Node, title string) ([]*progresslog.Task, error) {
	log := progresslog.Of(n.Plan)
	if log == nil {
		return nil, fmt.Errorf("'%s' is not a progress log", n.ID())
	}
	var exact, partly []*progresslog.Task
	var titles []string
	for _, t := range slices.Backward(log.Tasks) {
		if titles = append(titles, t.Title); strings.EqualFold(t.Title, title) {
			exact = append(exact, t)
		} else if strings.Contains(strings.ToLower(t.Title), strings.ToLower(title)) {
			partly = append(partly, t)
		}
	}
	switch {
	case len(exact) > 0:
		return exact, nil
	case len(partly) > 0:
		return partly, nil
	case title == "":
		return nil, errors.New("the log has no task")
	}
	return nil, fmt.Errorf("the log has no task '%s'%s", title, near.DidYouMean(title, titles))
}
