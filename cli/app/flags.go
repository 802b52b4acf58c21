package app

import (
	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/corpus/ops"
)

// ChoiceFlag adds a flag that takes one of a few words, and completes them. What the variable
// holds is the default.
func ChoiceFlag[W ~string](command *cobra.Command, value *W, name string, choices []W, usage string) {
	wordFlag(command, name, *value, choices, usage, func(word W) { *value = word })
}

// ChoicesFlag is [ChoiceFlag] for a flag that may be repeated. It adds the choices to the usage.
func ChoicesFlag[W ~string](command *cobra.Command, values *[]W, name string, choices []W, usage string) {
	usage += ": " + check.Join(choices) + "; repeat for any of several"
	wordFlag(command, name, "", choices, usage, func(word W) { *values = append(*values, word) })
}

func wordFlag[W ~string](command *cobra.Command, name string, initial W, choices []W, usage string, take func(W)) {
	command.Flags().Func(name, usage, func(word string) error {
		take(W(word))
		return ops.OneOf(name, W(word), choices)
	})
	command.Flags().Lookup(name).DefValue = string(initial)
	words := make([]string, len(choices))
	for i, word := range choices {
		words[i] = string(word)
	}
	CompleteFlag(command, name, CompleteWords(words...))
}

// CompleteFlag says how a flag's value is completed.
func CompleteFlag(command *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // the flag is not defined
	}
}
