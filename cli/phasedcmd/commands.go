// Package phasedcmd holds planning-with-files' commands.
package phasedcmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/cli/app"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		useCommand(a),
		phaseCommand(a),
		attestCommand(a),
		ledgerCommand(a),
	}
}

// A taskChoice says which planning-with-files plan a command works on.
type taskChoice struct {
	*app.App
	name         string // an id or a path; empty for the active plan
	needsLedgers bool
}

// chooseTask gives a command, and those below it, the --plan flag.
func chooseTask(a *app.App, command *cobra.Command) *taskChoice {
	choice := &taskChoice{App: a}
	command.PersistentFlags().StringVar(&choice.name, "plan", "", "the `ID` or path of the plan, if it is not the active one")
	return choice
}

func (choice *taskChoice) open(w *ops.Workspace) (*ops.Open, *phased.Task, error) {
	s := agent.New(w, choice.Env.Expand("."), "")
	folder, err := phased.Choose(s.Session, choice.name)
	if err != nil && choice.name != "" {
		path := choice.Env.Expand(choice.name)
		if w.Snapshot().Exists(phased.Folder(path).File(phased.PlanFile)) {
			folder, err = phased.Folder(path), nil
		} else if path == phased.FolderOf(path).File(phased.PlanFile) {
			folder, err = phased.FolderOf(path), nil
		}
	}
	if err != nil {
		return nil, nil, err
	}
	w.AddProject(folder.Root())
	p, err := s.Take(folder.Place(s.Session), phased.Source)
	if err != nil {
		return nil, nil, err
	}
	t := p.Parsed.Reading.(*phased.Task)
	if path := t.UnreadLedger(); choice.needsLedgers && path != "" {
		return nil, nil, fmt.Errorf("cannot read %s: %w", choice.Spell(path), whyUnread(w.Snapshot(), path))
	}
	return p, t, nil
}

func (choice *taskChoice) read() (*phased.Task, error) {
	_, t, err := choice.open(ops.New(choice.Env))
	return t, err
}

// change applies the fix that decide picks for the plan, which is read under the write lock.
func (choice *taskChoice) change(decide func(*phased.Task) (edit.Fix, error)) error {
	w := ops.New(choice.Env)
	var fix edit.Fix
	change, err := choice.Write(w, func(*ops.Snapshot) (ops.Change, error) {
		n, t, err := choice.open(w)
		if err == nil {
			fix, err = decide(t)
		}
		if err != nil {
			return nil, err
		}
		return ops.Apply(w.Snapshot(), n, fix.Edits...)
	})
	if err != nil {
		return err
	}
	if choice.DryRun {
		choice.PrintChange(change)
		return nil
	}
	choice.Printf("%s", fix.Title)
	if len(ops.BrokenAttestations(change, choice.Spell)) > 0 {
		choice.Warnf("this edit breaks the attestation; review the plan, then run planls attest")
	}
	return nil
}
