// Package git is the one way that planls runs git. A repository may come from anyone, so git
// fetches nothing, writes nothing and runs no program that the repository's configuration names.
package git

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"planls/analysis/source"
)

// safeOptions lists the subcommands that may run, each with the options that keep it from
// starting other programs.
var safeOptions = map[string][]string{
	"blame":      {"--no-textconv", "--no-ignore-revs-file"},
	"cat-file":   nil,
	"config":     nil,
	"diff-tree":  {"--no-ext-diff", "--no-textconv"},
	"grep":       {"--no-textconv", "--no-recurse-submodules", "--no-color"},
	"ls-files":   nil,
	"ls-tree":    nil,
	"merge-base": nil,
	"rev-list":   nil,
	"rev-parse":  nil,
	"status":     {"--ignore-submodules=all"},
}

var safeSettings = []string{
	"--no-pager", "--no-replace-objects", "--no-optional-locks",
	"-c", "core.fsmonitor=", "-c", "core.hooksPath=" + os.DevNull, "-c", "core.alternateRefsCommand=",
	"-c", "log.showSignature=false", "-c", "core.quotePath=false", "-c", "i18n.logOutputEncoding=UTF-8",
	// Left alone, git maps whole packs and keeps 96 MB of objects.
	"-c", "core.packedGitWindowSize=4m", "-c", "core.packedGitLimit=24m", "-c", "core.deltaBaseCacheLimit=16m",
}

// prepare makes the command for a subcommand in the repository whose top folder is root, and in no other,
// even within a git hook that names one. Text from a plan goes after "--" or on standard input.
// A subcommand that is not known to be safe fails to start.
func prepare(ctx context.Context, root, subcommand string, args ...string) *exec.Cmd {
	options, known := safeOptions[subcommand]
	command := exec.CommandContext(ctx, "git", slices.Concat([]string{"-C", root}, safeSettings, []string{subcommand}, options, args)...)
	command.WaitDelay = time.Second
	command.Env = append(slices.DeleteFunc(os.Environ(), redirectsGit),
		// In a partial clone git would fetch what is missing, by whatever means the repository names.
		"GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none", "GIT_TERMINAL_PROMPT=0",
		"GIT_GRAFT_FILE="+filepath.Join(os.DevNull, "none"), "GIT_CEILING_DIRECTORIES="+filepath.Dir(root), "LC_ALL=C")
	switch {
	case !known:
		command.Err = fmt.Errorf("git %s is not known to be safe", subcommand)
	case readsWorkTree(subcommand, args):
		command.Err = errors.Join(command.Err, disableFilters(ctx, root, command))
	}
	return command
}

// Output runs a subcommand and returns what it printed. The error holds git's own complaint.
func Output(ctx context.Context, root, subcommand string, args ...string) ([]byte, error) {
	return Feed(ctx, root, "", subcommand, args...)
}

// Feed is [Output] with a text on standard input.
func Feed(ctx context.Context, root, input, subcommand string, args ...string) ([]byte, error) {
	command := prepare(ctx, root, subcommand, args...)
	if input != "" {
		command.Stdin = strings.NewReader(input)
	}
	return run(ctx, command)
}

// Line is [Output] for a short answer, which is "" if git fails.
func Line(ctx context.Context, root, subcommand string, args ...string) string {
	output, _ := Output(ctx, root, subcommand, args...)
	return string(bytes.TrimSpace(output))
}

// Status is the output of "git status". Given a copy of the repository's index file, git reads
// that instead, and may also refresh it.
func Status(ctx context.Context, root, indexCopy string, args ...string) ([]byte, error) {
	command := prepare(ctx, root, "status", args...)
	if indexCopy != "" {
		readOnly := slices.Index(command.Args, "--no-optional-locks")
		command.Args = slices.Replace(command.Args, readOnly, readOnly+1, "-c", "core.splitIndex=false", "-c", "core.sharedRepository=0600")
		command.Env = append(command.Env, "GIT_INDEX_FILE="+indexCopy)
	}
	return run(ctx, command)
}

// stream is [Feed] for output that is read as it comes. If git fails, the output only ends early.
func stream(ctx context.Context, root, input, subcommand string, args ...string) (output *bufio.Reader, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	command := prepare(ctx, root, subcommand, args...)
	command.Stdin = strings.NewReader(input)
	pipe, err := command.StdoutPipe()
	if err != nil || command.Start() != nil {
		return bufio.NewReader(strings.NewReader("")), cancel
	}
	return bufio.NewReaderSize(pipe, 64<<10), func() {
		cancel()
		_ = command.Wait()
	}
}

func run(ctx context.Context, command *exec.Cmd) ([]byte, error) {
	output, err := command.Output()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		complaint, _, _ := bytes.Cut(exit.Stderr, []byte("\n"))
		err = fmt.Errorf("git: %s (%w)", source.Printable(string(complaint)), err)
	}
	return output, err
}

// Literal turns a path into a pathspec that matches it alone, whatever characters it holds.
func Literal(path string) string { return ":(literal)" + filepath.ToSlash(path) }

// redirectsGit reports whether an environment variable could point git elsewhere or change what
// it prints. Only those that say where git and the user's own configuration are may pass.
func redirectsGit(variable string) bool {
	return strings.HasPrefix(variable, "GIT_") &&
		!strings.HasPrefix(variable, "GIT_CONFIG_") && !strings.HasPrefix(variable, "GIT_EXEC_PATH=")
}

// readsWorkTree reports whether git may pass a file through its clean filter.
func readsWorkTree(subcommand string, args []string) bool {
	return subcommand == "status" || subcommand == "blame" ||
		subcommand == "ls-files" && slices.ContainsFunc(args, func(arg string) bool {
			return arg == "--modified" || !strings.HasPrefix(arg, "--") && strings.HasPrefix(arg, "-") && strings.Contains(arg, "m")
		})
}

// disableFilters empties each configured filter by name, since git has no switch for them all.
func disableFilters(ctx context.Context, root string, command *exec.Cmd) error {
	keys, err := Output(ctx, root, "config", "--list", "--name-only", "-z")
	var overrides []string
	for key := range strings.SplitSeq(string(keys), "\x00") {
		if strings.HasPrefix(key, "filter.") {
			// Unlike -c, this takes a key with "=" in it.
			overrides = append(overrides, "--config-env="+key+"=PLANLS_EMPTY")
		}
	}
	command.Args = slices.Insert(command.Args, 1, overrides...)
	command.Env = append(command.Env, "PLANLS_EMPTY=")
	return err
}
