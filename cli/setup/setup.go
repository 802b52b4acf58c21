package setup

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/hosts"
	"planls/cli/term"
	"planls/corpus/disk"
	"planls/corpus/ops"
)

func setupCommand(a *app.App) *cobra.Command {
	var names []string
	for _, host := range hosts.All {
		names = append(names, host.Name)
	}
	command := &cobra.Command{
		Use:   "setup HOST",
		Short: "Enter planls in a coding agent's settings",
		Long: "Merge planls' hooks or language server into your own settings for a coding agent, and leave the rest of them as they are. " +
			"HOST is one of " + check.Join(names) + ".",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: app.FirstArgument(app.CompleteWords(names...)),
	}
	a.DryRunFlag(command, app.DiffUsage)
	remove := command.Flags().Bool("remove", false, "take planls' entries out again")
	command.RunE = func(_ *cobra.Command, args []string) error {
		i := slices.Index(names, args[0])
		if args[0] == "claude" { // as its plans' source is called
			i = slices.Index(hosts.All, hosts.ClaudeCode)
		}
		if i < 0 {
			return ops.OneOf("host", args[0], names)
		}
		return setup(a, hosts.All[i], *remove)
	}
	return command
}

func setup(a *app.App, host *hosts.Host, remove bool) error {
	path, found := host.Settings(a.Env), host.Inspect(a.Env, "")
	rewrite, done, needless := host.Add, "planls is now set up in", "planls is already set up in"
	if remove {
		rewrite, done, needless = host.Remove, "planls is removed from", "planls is not set up in"
	} else if found.PluginIn != "" {
		enabledIn := a.Env.Abbreviate(found.PluginIn)
		return fmt.Errorf("the planls plugin is enabled in %s and brings the same hooks, which would run twice", enabledIn)
	}
	w, note := ops.New(a.Env), a.Env.Notes().About("setup", path)
	var last undo
	note.Read(&last)
	change, err := a.Write(w, func(c *ops.Snapshot) (ops.Change, error) {
		before, err := hosts.Read(path)
		if err != nil {
			return nil, err
		}
		after, err := rewrite(before)
		if err != nil {
			return nil, fmt.Errorf("cannot edit %s: %w", a.Env.Abbreviate(path), err)
		}
		original, exact := last.apply(before)
		without, _ := host.Remove(before)
		switch {
		case after == before:
			return nil, nil
		case remove && host.IsBare(after) && (host.OwnFile || last.Created) && !isLink(path):
			return ops.Apply(c, nil, edit.Remove{Path: path})
		case remove && exact:
			after = original
		case !remove && without == before: // it held nothing of ours
			last = undoOf(before, after, !disk.Exists(path))
		}
		return ops.Apply(c, nil, edit.Write{Path: path, Text: after})
	})
	if err != nil {
		return err
	}
	s := a.Screen
	switch {
	case len(change) == 0:
		s.Linef(term.Plain, "%s %s", needless, a.Env.Abbreviate(path))
	case a.DryRun:
		format.PrintDiff(s, change, a.Spell)
	default:
		s.Linef(term.Plain, "%s %s", done, a.Env.Abbreviate(path))
		if remove {
			note.Remove()
		} else {
			note.Write(last)
		}
		if !remove && host.Caveat != "" {
			s.Linef(term.Plain, "%s", host.Caveat)
		}
	}
	if !remove {
		for _, original := range found.Originals {
			a.Warnf("%s: %s", a.Env.Abbreviate(original.Place), runsTwice(original))
		}
	}
	return nil
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

func runsTwice(original hosts.Original) string {
	return original.Tool + "'s hooks do the same work as planls', so it would run twice; remove them"
}
