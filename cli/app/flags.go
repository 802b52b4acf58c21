package app

import (
	"slices"

	"github.com/spf13/cobra"

	"planls/codeactions"
)

// ChoiceFlag adds a flag that takes one of a few words, and completes them. What the variable
// holds is the default.
func ChoiceFlag[W ~string](command *cobra.Command, value *W, name string, choices []W, usage string) {
	command.Flags().Var(choice[W]{value, name, choices}, name, usage)
	words := make([]string, len(choices))
	for i, word := range choices {
		words[i] = string(word)
	}
	CompleteFlag(command, name, CompleteWords(words...))
}

type choice[W ~string] struct {
	value   *W
	name    string
	choices []W
}

func (c choice[W]) String() string { return string(*c.value) }

func (c choice[W]) Type() string { return "string" }

func (c choice[W]) Set(word string) error {
	if !slices.Contains(c.choices, W(word)) {
		return Usage(codeactions.OffVocabulary(c.name, W(word), c.choices))
	}
	*c.value = W(word)
	return nil
}

func CompleteFlag(command *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // the flag is not defined
	}
}

// Usage marks an error as the fault of a flag or an argument.
func Usage(err error) error { return UsageError{err} }
