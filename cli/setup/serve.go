package setup

import (
	"io"
	"log"
	"runtime/debug"

	"github.com/spf13/cobra"

	"planls/cli/app"
	"planls/server"
)

func serveCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the language server on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			log.SetPrefix("planls: ")
			debug.SetGCPercent(20) // it stays all day, so its size matters more than a tenth of a second
			return server.Serve(command.Context(), stdio{a.Stdin, a.Stdout}, a.Env, a.Version)
		},
	}
	command.Flags().Bool("stdio", true, "accepted for clients that pass it; there is no other transport")
	return command
}

type stdio struct {
	io.Reader
	io.Writer
}

func (stdio) Close() error { return nil }
