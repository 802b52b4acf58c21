package setup

import (
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"planls/cli/app"
	"planls/corpus/ops"
)

// bashWithoutPackage replaces the one function of cobra's script that needs the bash-completion
// package. The script calls it only where that package is missing, as on a stock macOS.
const bashWithoutPackage = `
__planls_init_completion()
{
    local line=${COMP_LINE:0:COMP_POINT}
    read -ra words <<<"$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    COMPREPLY=()
    cword=$((${#words[@]} - 1))
    cur=${words[cword]}
    prev=${words[cword - 1]}
}
`

func completionCommand(a *app.App) *cobra.Command {
	scripts := map[string]func(root *cobra.Command) error{
		"bash": func(root *cobra.Command) error {
			if err := root.GenBashCompletionV2(a.Stdout, true); err != nil {
				return err
			}
			_, err := fmt.Fprint(a.Stdout, bashWithoutPackage)
			return err
		},
		"zsh":        func(root *cobra.Command) error { return root.GenZshCompletion(a.Stdout) },
		"fish":       func(root *cobra.Command) error { return root.GenFishCompletion(a.Stdout, true) },
		"powershell": func(root *cobra.Command) error { return root.GenPowerShellCompletionWithDesc(a.Stdout) },
	}
	shells := slices.Sorted(maps.Keys(scripts))
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print the completion script for bash, zsh, fish or powershell",
		Example: `  eval "$(planls completion bash)"                               # in ~/.bashrc
  source <(planls completion zsh)                                # in ~/.zshrc, after compinit
  planls completion fish | source                                # in config.fish
  planls completion powershell | Out-String | Invoke-Expression  # in $PROFILE`,
		Args:      cobra.ExactArgs(1),
		ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			script, known := scripts[args[0]]
			if !known {
				return ops.OneOf("shell", args[0], shells)
			}
			return script(command.Root())
		},
	}
}
