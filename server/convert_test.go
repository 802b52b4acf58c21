package server_test

import (
	"testing"

	"go.lsp.dev/uri"

	"planls/server"
)

func TestPathOn(t *testing.T) {
	for _, c := range []struct {
		platform      uri.Platform
		written, want string
	}{
		{uri.PlatformWindows, "file:///C:/plans/a.md", `C:\plans\a.md`},
		{uri.PlatformWindows, "file:///c:/plans/a.md", `C:\plans\a.md`},
		{uri.PlatformWindows, "file:///c%3A/plans/a.md", `C:\plans\a.md`},
		{uri.PlatformWindows, "file:///C%3a/My%20Plans/caf%C3%A9%23.md", `C:\My Plans\café#.md`},
		{uri.PlatformWindows, "file://host/share/plans/a.md", `\\host\share\plans\a.md`},
		{uri.PlatformWindows, "untitled:Untitled-1", ""},
		{uri.PlatformPOSIX, "file:///plans/a%20b%5Cc.md", `/plans/a b\c.md`},
		{uri.PlatformPOSIX, "git:/plans/a.md?ref", ""},
	} {
		u, err := uri.Parse(c.written)
		if got := server.PathOn(c.platform, u); err != nil || got != c.want {
			t.Errorf("%s is %q (%v), want %q", c.written, got, err, c.want)
		}
		if back := uri.FileFor(c.platform, c.want); c.want != "" && back != u {
			t.Errorf("%s comes back as %s, which would be another document", u, back)
		}
	}
}
