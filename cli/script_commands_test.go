package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"

	"planls/cli/format"
	"planls/corpus/git/gittest"
)

var scriptCommands = map[string]func(ts *testscript.TestScript, negated bool, args []string){
	"commit": gittest.Commit,
	// exits STATUS PROGRAM ARG... runs a program that must end with that status.
	"exits": func(ts *testscript.TestScript, _ bool, args []string) {
		status, err := 0, ts.Exec(args[1], args[2:]...)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			status, err = exit.ExitCode(), nil
		}
		ts.Check(err)
		if strconv.Itoa(status) != args[0] {
			ts.Fatalf("exit status %d, want %s", status, args[0])
		}
	},
	// touch TIME FILE... sets the files' time.
	"touch": func(ts *testscript.TestScript, _ bool, args []string) { touch(ts, args[0], args[1:]...) },
	// mtime TIME FILE fails unless the file has that time.
	"mtime": func(ts *testscript.TestScript, negated bool, args []string) {
		info, err := os.Stat(ts.MkAbs(args[1]))
		ts.Check(err)
		if (format.Instant(info.ModTime()) == args[0]) == negated {
			ts.Fatalf("%s has the time %s", args[1], format.Instant(info.ModTime()))
		}
	},
	// unescape FILE... rewrites files that are written as Go strings without their quotes, for the
	// bytes that an archive cannot show. Their own line breaks are dropped.
	"unescape": func(ts *testscript.TestScript, _ bool, files []string) {
		for _, file := range files {
			text, err := strconv.Unquote(`"` + strings.NewReplacer("\n", "", `"`, `\"`).Replace(ts.ReadFile(file)) + `"`)
			ts.Check(err)
			ts.Check(os.WriteFile(ts.MkAbs(file), []byte(text), 0o666))
		}
	},
	// expand FILE... puts the work folder in place of $WORK.
	"expand": func(ts *testscript.TestScript, _ bool, files []string) {
		for _, file := range files {
			text := strings.ReplaceAll(ts.ReadFile(file), "$WORK", filepath.ToSlash(ts.Getenv("WORK")))
			ts.Check(os.WriteFile(ts.MkAbs(file), []byte(text), 0o666))
		}
	},
	// samplehome unpacks testdata/home.txtar and sets the clock to go with it.
	"samplehome": func(ts *testscript.TestScript, _ bool, _ []string) {
		archive, err := txtar.ParseFile("../testdata/home.txtar")
		ts.Check(err)
		for _, file := range archive.Files {
			name, when, dated := strings.Cut(file.Name, " ")
			ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(name)), 0o777))
			ts.Check(os.WriteFile(ts.MkAbs(name), file.Data, 0o666))
			if dated {
				touch(ts, when, name)
			}
		}
		ts.Setenv("PENTIMENTO_NOW", "2026-03-20T12:00:00Z")
	},
}

func touch(ts *testscript.TestScript, when string, files ...string) {
	at, err := time.Parse(time.RFC3339, when)
	ts.Check(err)
	for _, file := range files {
		ts.Check(os.Chtimes(ts.MkAbs(file), at, at))
	}
}
