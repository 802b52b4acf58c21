package test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func wantEmpty(t *testing.T, folders ...string) {
	t.Helper()
	for _, folder := range folders {
		if entries, err := os.ReadDir(folder); err != nil || len(entries) > 0 {
			t.Errorf("%s should be empty, but has %v (%v)", folder, entries, err)
		}
	}
}

func TestTryWithoutEditorPrintsFindings(t *testing.T) {
	u := newUser(t)
	wantAll(t, output(t, u.script("try", binary(t))), "dangling-parent", "off-vocabulary-status", "broken-plan-link", " 3 findings")
	wantEmpty(t, u.home, u.tmp)
}

func TestTryInNeovimLeavesNoTrace(t *testing.T) {
	u := newUser(t)
	u.give("nvim", needNeovim(t))
	wantAll(t, output(t, u.script("try", binary(t))), "dangling-parent") // there is no terminal yet

	term := u.inTerminal(u.script("try", binary(t)))
	term.shows("does not resolve to a plan")
	term.press(":PlanTree", "Enter")
	term.shows("Work without a signal")
	term.press(":qa!", "Enter")
	term.shows("exit status 0")
	wantEmpty(t, u.home)
}

func TestInstallWithoutEditors(t *testing.T) {
	u := newUser(t)
	wantAll(t, output(t, u.script("install", binary(t))), "to your PATH")
	wantAll(t, output(t, u.command(filepath.Join(u.home, ".local", "bin", "planls"), "list")), "Overhaul accounts")
}

func TestInstallForNeovim(t *testing.T) {
	nvim := needNeovim(t)
	u := newUser(t)
	u.give("nvim", nvim)
	for range 2 { // the second time replaces the first
		output(t, u.script("install", binary(t)))
	}
	const report = `lua vim.wait(60000, function() return #vim.diagnostic.get() > 0 end)
		print(vim.inspect(vim.diagnostic.get()), vim.inspect(vim.fn.getcompletion('PlanTimeline', 'help')))`
	said := output(t, u.command(nvim, "--headless", "-n", "plans/passkey-recovery.md", "-c", strings.ReplaceAll(report, "\n", " "), "-c", "qa!"))
	wantAll(t, said, "dangling-parent", `":PlanTimeline"`)
}

func TestInstallRespectsHelixSettings(t *testing.T) {
	helix := need(t, "hx", "helix")
	for name, c := range map[string]struct {
		settings string
		added    int
	}{
		"another language": {"[[language]]\nname = \"go\"\nauto-format = false", 1},
		"Markdown":         {"[[language]]\nname = \"markdown\"\nlanguage-servers = [\"marksman\"]\n", 0},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.give("hx", helix)
			path := filepath.Join(u.home, ".config", "helix", "languages.toml")
			u.write(path, c.settings)
			for range 2 {
				output(t, u.script("install", binary(t)))
			}
			if after := u.read(path); !strings.HasPrefix(after, c.settings) || strings.Count(after, "[language-server.planls]") != c.added {
				t.Errorf("the settings became:\n%s", after)
			}
			if health := output(t, u.command(helix, "--health", "markdown")); strings.Contains(health, "planls:") != (c.added > 0) {
				t.Errorf("Helix reports:\n%s", health)
			}
		})
	}
}

func TestArchiveWorksAwayFromCheckout(t *testing.T) {
	need(t, "npm")
	u := newUser(t)
	dist := script("dist", u.tmp)
	dist.Env = append(dist.Env, "VERSION=1.2.3", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	output(t, dist)

	name := "planls-1.2.3-" + runtime.GOOS + "-" + runtime.GOARCH
	wantAll(t, u.read(filepath.Join(u.tmp, "SHA256SUMS")), name+".tar.gz", name+".vsix")
	u.give("gzip", need(t, "gzip"))
	listed := output(t, u.command(need(t, "tar"), "-xvzf", filepath.Join(u.tmp, name+".tar.gz"), "-C", u.home))
	wantAll(t, listed, "editors/nvim/lsp/planls.lua", "editors/helix/languages.toml", "docs/editors.md")
	planls := filepath.Join(u.home, name, "planls")
	wantAll(t, output(t, u.command(planls, "--version")), "1.2.3")
	wantAll(t, output(t, u.command(planls, "list")), "Overhaul accounts")
}
