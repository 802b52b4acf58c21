package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A program is a language server, and how to run it.
type program struct {
	name, path                  string
	serve, check, checkUncached []string // arguments; the last two are nil if it has no such command
}

func findPeers(names []string) (peers []program) {
	known := map[string]program{
		"rumdl":    {serve: []string{"server"}, check: []string{"check", "."}, checkUncached: []string{"check", "--no-cache", "."}},
		"marksman": {serve: []string{"server"}},
	}
	for _, name := range names {
		peer, isKnown := known[filepath.Base(name)]
		path, err := exec.LookPath(name)
		if !isKnown || err != nil {
			log.Printf("skipping %q: it is not an installed rumdl or marksman", name)
			continue
		}
		peer.name, peer.path = filepath.Base(name), withoutLauncher(path)
		peers = append(peers, peer)
	}
	return peers
}

// withoutLauncher finds the program behind npm's script, so that Node's start-up and memory are
// not held against it.
func withoutLauncher(path string) string {
	target, _ := filepath.EvalSymlinks(path)
	if modules, _, ok := strings.Cut(target, filepath.FromSlash("/rumdl/bin/")); ok {
		for _, below := range []string{"@rumdl/*/rumdl", "rumdl/node_modules/@rumdl/*/rumdl"} {
			if native, _ := filepath.Glob(filepath.Join(modules, below)); len(native) > 0 {
				return native[0]
			}
		}
	}
	return path
}

// command runs the program in a workspace, with a home of its own.
func (p program) command(w workspace, args ...string) *exec.Cmd {
	cmd := exec.Command(p.path, args...)
	cmd.Dir = w.root
	cmd.Env = append(os.Environ(), "AGENT_PLANS_DIR=", "AGENT_SESSIONS_DIR=", "CURSOR_PLANS_DIR=", "CURSOR_SESSIONS_DIR=", "ANTIGRAVITY_BRAIN_DIR=")
	for variable, folder := range map[string]string{
		"HOME": "", "USERPROFILE": "", "CLAUDE_CONFIG_DIR": ".claude",
		"XDG_CONFIG_HOME": ".config", "XDG_CACHE_HOME": ".cache", "XDG_DATA_HOME": ".data", "XDG_STATE_HOME": ".state",
	} {
		cmd.Env = append(cmd.Env, variable+"="+filepath.Join(w.home, folder))
	}
	return cmd
}
