package cli

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"planls": func() { os.Exit(Main(os.Args[1:])) }, "host": mockHost, "session": mockSession})
}

// TestScripts runs each folder of testdata/cli. A script's work folder is its home.
func TestScripts(t *testing.T) {
	folders, err := filepath.Glob("../testdata/cli/*")
	if err != nil || len(folders) == 0 {
		t.Fatalf("no scripts found: %v", err)
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			testscript.Run(t, testscript.Params{Dir: folder, UpdateScripts: *update, Setup: scratchHome, Cmds: scriptCommands})
		})
	}
}

func scratchHome(env *testscript.Env) error {
	for variable, folder := range map[string]string{
		"HOME": "", "USERPROFILE": "", "CLAUDE_CONFIG_DIR": ".claude",
		"XDG_CONFIG_HOME": ".config", "XDG_CACHE_HOME": ".cache", "XDG_DATA_HOME": ".local/share", "XDG_STATE_HOME": ".local/state",
	} {
		env.Setenv(variable, filepath.Join(env.WorkDir, folder))
	}
	env.Setenv("TZ", "UTC")
	return nil
}
