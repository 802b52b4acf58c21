package term

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
)

// Page hands painted lines to the user's pager. It reports false if there is none to be had, and
// the lines are still to be printed.
func (s *Screen) Page(lines []string) bool {
	pager, chosen := os.LookupEnv("PAGER")
	if !chosen {
		pager = "less"
	}
	words := strings.Fields(pager)
	if len(words) == 0 {
		return false
	}
	if runtime.GOOS != "windows" {
		words = []string{"sh", "-c", pager} // PAGER is a shell command, as it is for git and man
	}
	command := exec.Command(words[0], words[1:]...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(strings.Join(lines, "\n")+"\n"), s.out, os.Stderr
	if os.Getenv("LESS") == "" {
		command.Env = append(os.Environ(), "LESS=FRX") // R lets colour through
	}
	// The pager has its own use for Ctrl-C, and must not be left holding the terminal.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	err := command.Run()
	if exit, ran := errors.AsType[*exec.ExitError](err); ran {
		const notFound = 127
		return exit.ExitCode() != notFound
	}
	return err == nil
}
