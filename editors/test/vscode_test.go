package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestVSCode installs the packaged extension in code-server, and has each script of
// editors/vscode/test drive that through a browser. PLANLS_SCREENSHOTS names a folder for pictures.
func TestVSCode(t *testing.T) {
	codeServer, node := need(t, "code-server"), need(t, "node")
	chromium := need(t, "chromium", "chromium-browser", "google-chrome")
	git, date := need(t, "git"), need(t, "date")
	need(t, "npm")

	vsix, extension := filepath.Join(built, "planls.vsix"), filepath.Join(checkout, "editors", "vscode")
	output(t, script("vsix", binary(t), vsix))
	output(t, script("npm-run", "test:build"))
	sources, _ := filepath.Glob(filepath.Join(extension, "test", "*.test.ts"))
	if len(sources) == 0 {
		t.Fatal("no test scripts")
	}
	for _, source := range sources {
		name := strings.TrimSuffix(filepath.Base(source), ".test.ts")
		prepare := func(t *testing.T) *exec.Cmd {
			u := newUser(t)
			u.give("git", git)
			u.give("date", date)
			// Where code-server comes with a Node.js of its own, it needs that one.
			if own := filepath.Join(filepath.Dir(codeServer), "node"); fileExists(own) {
				u.give("node", own)
			} else {
				u.give("node", node)
			}
			command := u.command(node, filepath.Join(extension, "dist", "test", name+".test.js"))
			command.Env = append(command.Env, "CODE_SERVER="+codeServer, "CHROMIUM="+chromium, "BROWSER_PATH="+os.Getenv("PATH"),
				"VSIX="+vsix, "SCREENSHOTS="+os.Getenv("PLANLS_SCREENSHOTS"))
			return command
		}
		t.Run(name, func(t *testing.T) {
			// VS Code drops a click that lands as it redraws, so a script that fails gets one more run, from scratch.
			said, err := prepare(t).CombinedOutput()
			if t.Log(string(said)); err != nil {
				t.Log(output(t, prepare(t)))
			}
		})
	}
}

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
