package setup

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"

	udiff "github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/hosts"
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
	rewrite, needless := host.Add, "planls is already set up in"
	if remove {
		rewrite, needless = host.Remove, "planls is not set up in"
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
	switch {
	case len(change) == 0:
		a.Printf("%s %s", needless, a.Env.Abbreviate(path))
	case a.DryRun:
		format.PrintDiff(a.Screen, change, a.Spell)
	case remove:
		note.Remove()
		a.Printf("planls is removed from %s", a.Env.Abbreviate(path))
	default:
		note.Write(last)
		a.Printf("planls is now set up in %s", a.Env.Abbreviate(path))
		if host.Caveat != "" {
			a.Printf("%s", host.Caveat)
		}
	}
	if !remove {
		for _, original := range found.Originals {
			a.Warnf("%s: %s", a.Env.Abbreviate(original.Path), original.Detail)
		}
	}
	return nil
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

// An undo takes a setup back to the byte while the file is as it was left. The file alone cannot
// tell whether its "hooks": {} was there before. An undo holds no copy of the settings, which may have secrets.
type undo struct {
	Created bool // the setup made the file
	Left    [sha256.Size]byte
	Edits   []udiff.Edit
}

func undoOf(before, after string, created bool) undo {
	return undo{created, sha256.Sum256([]byte(after)), udiff.Strings(after, before)}
}

// apply returns the settings as they were, if it can.
func (u undo) apply(settings string) (string, bool) {
	before, err := udiff.Apply(settings, u.Edits)
	return before, err == nil && u.Left == sha256.Sum256([]byte(settings))
}
