package test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func needNeovim(t *testing.T) string {
	t.Helper()
	nvim := need(t, "nvim")
	if newUser(t).command(nvim, "--headless", "--clean", "-n", "-c", "if has('nvim-0.11') | quit | else | cquit | endif").Run() != nil {
		absent(t, "Neovim 0.11")
	}
	return nvim
}

// TestNeovim runs each script of editors/nvim/test in a Neovim of its own.
func TestNeovim(t *testing.T) {
	nvim, plugin := needNeovim(t), filepath.Join(checkout, "editors", "nvim")
	scripts, _ := filepath.Glob(filepath.Join(plugin, "test", "*_test.lua"))
	if len(scripts) == 0 {
		t.Fatal("no test scripts")
	}
	for _, path := range scripts {
		t.Run(strings.TrimSuffix(filepath.Base(path), "_test.lua"), func(t *testing.T) {
			u := newUser(t)
			u.give("planls", binary(t))
			u.give("git", need(t, "git"))
			u.write(filepath.Join(u.demo, ".planls.toml"), "") // marks the root
			command := u.command(nvim, "--headless", "--clean", "-n", "--cmd", "let &rtp = $PLUGIN . ',' . &rtp", "-l", path)
			command.Env = append(command.Env, "PLUGIN="+plugin, "LUA_PATH="+filepath.Join(plugin, "test", "?.lua"))
			t.Log(output(t, command))
		})
	}
}

// TestNeovimInTerminal covers what needs Insert mode and a screen.
func TestNeovimInTerminal(t *testing.T) {
	nvim, u := needNeovim(t), newUser(t)
	u.give("planls", binary(t))
	u.write(filepath.Join(u.demo, ".planls.toml"), "")
	u.write(filepath.Join(u.demo, "plans", "bare.md"), "---\npentimento:\n  inte\n---\n# A bare header\n")
	chore := func(i int) string { return filepath.Join(u.demo, "plans", fmt.Sprintf("chore-%d.md", i)) }
	for i := range 10 {
		u.write(chore(i), "---\npentimento:\n  tags: [chore]\n---\n# A chore\n")
	}
	command := u.command(nvim, "--clean", "-n", "--cmd", "set rtp^="+filepath.Join(checkout, "editors", "nvim"))
	term := u.inTerminal(command)
	term.shows("[No Name]")

	// Enter follows the last letter at once, and must wait for its answer.
	term.press(":PlanSearch", "Enter")
	term.shows("Type words")
	term.press("minutes forgotten", "Enter")
	term.shows("accounts-overhaul.md")
	term.press(":echo 'at: ' .. getline('.')", "Enter")
	term.shows("at: A third of support mail")

	term.press(":Plans", "Enter")
	term.shows("A chore")
	term.press("header bare")
	term.drops("A chore")
	term.press("Enter")
	term.shows("bare.md")

	// Accepting a key offers its values.
	term.press(":lua vim.lsp.completion.enable(true, 1, 0)", "Enter", "3GA", "C-x", "C-o")
	term.shows("  intent")
	term.press("C-y")
	term.shows("someday")
	term.press("C-e", "C-c", ":edit!", "Enter")

	term.press(":PlanTree tag=chore", "Enter")
	term.shows("10 of 20 plans")
	term.press("VGs")
	term.shows("Set status")
	term.press("complete", "Enter")
	term.shows("No open plan")
	for i := range 10 {
		wantAll(t, u.read(chore(i)), "  status: complete\n")
	}
}
