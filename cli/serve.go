package cli

import (
	"io"
	"log"
	"runtime/debug"

	"github.com/spf13/cobra"

	"planls/server"
)

func init() { register(serveCommand) }

func serveCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the language server on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			log.SetPrefix("planls: ")
			debug.SetGCPercent(serverGrowth)
			return server.Serve(command.Context(), stdio{a.stdin, a.stdout}, a.env, version)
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
