package test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// A terminal is a tmux server of its own, with one program in it.
type terminal struct {
	*user
	tmux string
}

// inTerminal starts a command. When that ends, its exit status stays on the screen.
func (u *user) inTerminal(command *exec.Cmd) *terminal {
	u.t.Helper()
	term := &terminal{u, need(u.t, "tmux")}
	session := []string{"new-session", "-d", "-x", "160", "-y", "45", "-c", command.Dir, "sh", "-c", `"$@"; echo "exit status $?"; read _`, "sh"}
	term.control(append(session, command.Args...)...)
	u.t.Cleanup(func() { _ = exec.Command(term.tmux, "-S", term.socket(), "kill-server").Run() })
	return term
}

func (term *terminal) socket() string { return filepath.Join(filepath.Dir(term.home), "tmux") }

func (term *terminal) control(args ...string) string {
	term.t.Helper()
	return output(term.t, term.command(term.tmux, append([]string{"-u", "-f", "/dev/null", "-S", term.socket()}, args...)...))
}

// press sends keys by tmux's names for them, and other words as they are.
func (term *terminal) press(keys ...string) {
	term.t.Helper()
	term.control(append([]string{"send-keys"}, keys...)...)
}

func (term *terminal) await(text string, shown bool) {
	term.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		screen := term.control("capture-pane", "-p")
		if strings.Contains(screen, text) == shown {
			return
		}
		if time.Now().After(deadline) {
			term.t.Fatalf("waited for %q to be shown=%t, but the screen is:\n%s", text, shown, screen)
		}
	}
}

func (term *terminal) shows(text string) {
	term.t.Helper()
	term.await(text, true)
}

func (term *terminal) drops(text string) {
	term.t.Helper()
	term.await(text, false)
}
