package hook

import (
	"slices"
	"strings"
	"testing"
)

func TestWhyASessionStarted(t *testing.T) {
	env, _ := project(t)
	for source, want := range map[string]bool{
		"startup": false, "new": false, "": false, "resume": true, "compact": true, "clear": false, "fork": true,
	} {
		if got := claudeCode.read(env, readInput(strings.NewReader(`{"source":"`+source+`"}`))).resumed; got != want {
			t.Errorf("%q gave %v, want %v", source, got, want)
		}
	}
}

func TestAPatchNamesTheFilesThatItLeaves(t *testing.T) {
	const patch = "*** Begin Patch\n*** Add File: a b.md\n+*** Add File: quoted.md\n*** Delete File: gone.md\n" +
		"*** Update File: old.md\r\n*** Move to: new.md\r\n*** End Patch"
	if got, want := patched(patch), []string{"a b.md", "new.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
