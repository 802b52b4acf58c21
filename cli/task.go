package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/analysis/source"
	"planls/codeactions"
	"planls/corpus"
)

// A taskChoice says which planning-with-files plan a command works on.
type taskChoice struct {
	*app
	name   string // an id or a path; empty for the active plan
	dryRun bool
}

// chooseTask gives a command, and those below it, the --plan flag.
func (a *app) chooseTask(command *cobra.Command) *taskChoice {
	choice := &taskChoice{app: a}
	command.PersistentFlags().StringVar(&choice.name, "plan", "", "the `ID` or path of the plan, if it is not the active one")
	return choice
}

func (choice *taskChoice) open(w *corpus.Workspace) (*analysis.Open, *phased.Task, error) {
	folder, err := w.ActiveFolder(choice.env.Expand("."), choice.name)
	if err != nil && choice.name != "" {
		path := choice.env.Expand(choice.name)
		if info, missing := os.Stat(path); missing == nil && info.IsDir() && w.Snapshot().Exists(phased.Folder(path).File(phased.PlanFile)) {
			folder, err = phased.Folder(path), nil
		} else if path == phased.FolderOf(path).File(phased.PlanFile) {
			folder, err = phased.FolderOf(path), nil
		}
	}
	if err != nil {
		return nil, nil, err
	}
	return w.Task(folder)
}

func (choice *taskChoice) read() (*phased.Task, error) {
	_, t, err := choice.open(corpus.New(choice.env))
	return t, err
}

// change applies the fix that decide picks for the plan, which is read under the write lock.
func (choice *taskChoice) change(decide func(*phased.Task) (edit.Fix, error)) error {
	w := corpus.New(choice.env)
	var fix edit.Fix
	breaksAttestation := false
	change, err := carryOut(w, choice.dryRun, func(*corpus.Snapshot) (codeactions.Change, error) {
		n, t, err := choice.open(w)
		if err == nil {
			fix, err = decide(t)
		}
		if err != nil {
			return nil, err
		}
		change, err := codeactions.Apply(w.Snapshot(), n, fix.Edits...)
		breaksAttestation = n.Attested && len(change) > 0 && change[0].Path == n.Path
		return change, err
	})
	if err != nil {
		return err
	}
	if choice.dryRun {
		return choice.printChange(change, true)
	}
	fmt.Fprintln(choice.stdout, source.Printable(fix.Title))
	if breaksAttestation {
		choice.warnf("this edit breaks the attestation; review the plan, then run planls attest")
	}
	return nil
}
