package app

import (
	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/cli/format"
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

// AllFlag adds --all, with which [App.Discover] takes in the user's other projects.
func (a *App) AllFlag(command *cobra.Command) {
	command.Flags().BoolVar(&a.All, "all", false, "add the other projects that the transcripts and your configuration name")
}

// OutputFlags adds --format, with any formats that only this command has, and --color.
func (a *App) OutputFlags(command *cobra.Command, moreFormats ...string) {
	a.Format = format.Table
	formats := append([]string{format.Table, format.JSON, format.TSV}, moreFormats...)
	ChoiceFlag(command, &a.Format, "format", formats, "output `FORMAT`: "+check.Join(formats))
	a.ColorFlag(command)
}

// ColorFlag adds --color.
func (a *App) ColorFlag(command *cobra.Command) {
	a.Color = "auto"
	ChoiceFlag(command, &a.Color, "color", []string{"auto", "always", "never"}, "`WHEN` to colour: auto, always, never")
}
