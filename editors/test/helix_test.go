package test

import (
	"path/filepath"
	"testing"
)

func TestHelix(t *testing.T) {
	helix := need(t, "hx", "helix")
	u := newUser(t)
	u.give("hx", helix)
	output(t, u.script("install", binary(t)))

	term := u.inTerminal(u.command(helix, "plans/passkey-recovery.md:5:13"))
	term.shows("does not resolve to a plan")

	term.press("Space", "a")
	term.shows("Set parent: passkey-sign-in")
	term.press("Enter")
	term.drops("does not resolve to a plan")

	term.press("8G", "Space", "k")
	term.shows("Overhaul accounts")

	term.press(":write", "Enter")
	term.shows("written")
	wantAll(t, u.read(filepath.Join(u.demo, "plans", "passkey-recovery.md")), "  parent: passkey-sign-in\n")

	term.press("gd")
	term.shows("One tap at the quay")

	// Helix announces the move in the server's own edit, which must not make the links follow twice.
	term.press("Space", "r")
	term.shows("rename-to:")
	term.press("C-u", "passkeys", "Enter")
	term.shows("plans/passkeys.md")
	term.press(":write-quit-all", "Enter")
	term.shows("exit status 0")
	wantAll(t, u.read(filepath.Join(u.demo, "plans", "passkey-recovery.md")), "  parent: passkeys\n")
	wantAll(t, u.read(filepath.Join(u.demo, "plans", "accounts-overhaul.md")), "[Sign in with passkeys](passkeys.md)\n")
}
