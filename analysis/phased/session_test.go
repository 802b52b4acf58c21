package phased

import (
	"slices"
	"testing"
)

func TestSessionKeysIncludeTheScriptsDigest(t *testing.T) {
	const want = "734be0c2df664f871ff827b2f344bf63c363a38627820457bafd39afe5baccec"
	if keys := sessionKeys("/src/shop", "s1"); !slices.Contains(keys, want) {
		t.Errorf("got %q, want %s among them", keys, want)
	}
}
