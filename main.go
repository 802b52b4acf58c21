// Planls is a language server, command line and hook for the plan files that coding agents
// leave behind.
package main

import (
	"os"

	"planls/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
