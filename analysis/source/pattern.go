package source

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression on first use, so that it costs nothing at start-up.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
