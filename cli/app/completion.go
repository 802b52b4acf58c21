package app

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/ops"
)

// The scripts that "planls completion" prints call back into the functions here.

// CompleteFrom completes a word from what the corpus holds now.
func (a *App) CompleteFrom(choices func([]*lineage.Node) []plan.Choice) cobra.CompletionFunc {
	return func(command *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		w, err := a.Discover()
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		w.Load(command.Context(), nil)
		return completions(choices(w.Snapshot().Graph().Plans()), typed)
	}
}

// CompleteIDs completes a plan's full id, or its short id once that is what is being typed.
func (a *App) CompleteIDs(_ *cobra.Command, given []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	w, err := a.Discover()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	w.ReadAll()
	var choices []plan.Choice
	for _, n := range w.Snapshot().Graph().Plans() {
		id := n.ID()
		if !strings.HasPrefix(id, typed) {
			id = n.ShortID()
		}
		if !slices.Contains(given, id) {
			choices = append(choices, plan.Choice{Value: id, Detail: n.Title})
		}
	}
	return completions(choices, typed)
}

// CompleteWords completes one of a few words.
func CompleteWords(words ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

// CompleteCodes completes a finding's code.
func CompleteCodes(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var choices []plan.Choice
	for _, c := range ops.Checks() {
		choices = append(choices, plan.Choice{Value: c.Code, Detail: c.Summary})
	}
	return completions(choices, typed)
}

func completions(choices []plan.Choice, typed string) (words []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, choice := range choices {
		if strings.HasPrefix(choice.Value, typed) && source.Printable(choice.Value) == choice.Value {
			words = append(words, cobra.CompletionWithDesc(choice.Value, source.Printable(choice.Detail)))
		}
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}

// FirstArgument completes a command's first argument and no other.
func FirstArgument(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, given []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(given) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(command, given, typed)
	}
}
