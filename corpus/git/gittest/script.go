package gittest

import (
	"os"

	"github.com/rogpeppe/go-internal/testscript"
)

// Commit is the script command "commit DIR DAY SUBJECT PATH...". It commits the paths at noon of that day,
// in the repository at DIR, which it makes if need be.
func Commit(ts *testscript.TestScript, _ bool, args []string) {
	dir, noon := ts.MkAbs(args[0]), args[1]+"T12:00:00Z"
	for variable, value := range map[string]string{
		"GIT_AUTHOR_DATE": noon, "GIT_COMMITTER_DATE": noon, "GIT_CONFIG_GLOBAL": os.DevNull, "GIT_CONFIG_NOSYSTEM": "1",
	} {
		ts.Setenv(variable, value)
	}
	git := func(args ...string) {
		ts.Check(ts.Exec("git", append([]string{"-C", dir, "-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...))
	}
	if _, err := os.Stat(dir + "/.git"); err != nil {
		git("init", "--quiet", "--initial-branch=main")
	}
	git(append([]string{"add", "--all", "--"}, args[3:]...)...)
	git("commit", "--quiet", "--message", args[2])
}
