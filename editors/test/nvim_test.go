package test

import (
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
			u.write(filepath.Join(u.demo, ".planls.toml"), "") // marks the root
			command := u.command(nvim, "--headless", "--clean", "-n", "--cmd", "let &rtp = $PLUGIN . ',' . &rtp", "-l", path)
			command.Env = append(command.Env, "PLUGIN="+plugin, "LUA_PATH="+filepath.Join(plugin, "test", "?.lua"))
			t.Log(output(t, command))
		})
	}
}
