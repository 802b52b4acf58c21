package setup

import (
	"fmt"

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
	shells := []string{"bash", "fish", "powershell", "zsh"}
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
			switch root := command.Root(); args[0] {
			case "bash":
				err := root.GenBashCompletionV2(a.Screen, true)
				fmt.Fprint(a.Screen, bashWithoutPackage)
				return err
			case "fish":
				return root.GenFishCompletion(a.Screen, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.Screen)
			case "zsh":
				return root.GenZshCompletion(a.Screen)
			}
			return ops.OneOf("shell", args[0], shells)
		},
	}
}
