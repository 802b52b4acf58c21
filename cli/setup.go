package cli

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/cli/hosts"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/disk"
)

func init() { register(setupCommand) }

func setupCommand(a *app) *cobra.Command {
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
		ValidArgsFunction: firstArgument(completeWords(names...)),
	}
	dryRun := command.Flags().Bool("dry-run", false, diffUsage)
	remove := command.Flags().Bool("remove", false, "take planls' entries out again")
	command.RunE = func(_ *cobra.Command, args []string) error {
		i := slices.Index(names, args[0])
		if args[0] == "claude" { // as its plans' source is called
			i = slices.Index(hosts.All, hosts.ClaudeCode)
		}
		if i < 0 {
			return usageError{codeactions.OffVocabulary("host", args[0], names)}
		}
		return a.setup(hosts.All[i], *remove, *dryRun)
	}
	return command
}

func (a *app) setup(host *hosts.Host, remove, dryRun bool) error {
	path, found := host.Settings(a.env), host.Inspect(a.env, "")
	rewrite, done, needless := host.Add, "planls is now set up in", "planls is already set up in"
	if remove {
		rewrite, done, needless = host.Remove, "planls is removed from", "planls is not set up in"
	} else if found.PluginIn != "" {
		enabledIn := a.env.Abbreviate(found.PluginIn)
		return fmt.Errorf("the planls plugin is enabled in %s and brings the same hooks, which would run twice", enabledIn)
	}
	w, created := corpus.New(a.env), a.env.Notes().About("setup", path) // exists if setup made the file
	isNew := !disk.Exists(path)
	change, err := carryOut(w, dryRun, func(c *corpus.Snapshot) (codeactions.Change, error) {
		before, err := hosts.Read(path)
		if err != nil {
			return nil, err
		}
		after, err := rewrite(before)
		if err != nil {
			return nil, fmt.Errorf("cannot edit %s: %w", a.env.Abbreviate(path), err)
		}
		switch {
		case after == before:
			return nil, nil
		case remove && host.IsBare(after) && (host.OwnFile || disk.Exists(string(created))) && !isLink(path):
			return codeactions.Apply(c, nil, edit.Remove{Path: path})
		}
		return codeactions.Apply(c, nil, edit.Write{Path: path, Text: after})
	})
	if err != nil {
		return err
	}
	s := a.screen("auto")
	switch {
	case len(change) == 0:
		s.linef(plain, "%s %s", needless, a.env.Abbreviate(path))
	case dryRun:
		a.printDiff(s, change)
	default:
		s.linef(plain, "%s %s", done, a.env.Abbreviate(path))
		if remove {
			created.Remove()
		} else if isNew {
			created.Claim()
		}
		if !remove && host.Caveat != "" {
			s.linef(plain, "%s", host.Caveat)
		}
	}
	if !remove {
		for _, original := range found.Originals {
			a.warnf("%s: %s", a.env.Abbreviate(original.Place), runsTwice(original))
		}
	}
	return s.Flush()
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

func runsTwice(original hosts.Original) string {
	return original.Tool + "'s hooks do the same work as planls', so it would run twice; remove them"
}
