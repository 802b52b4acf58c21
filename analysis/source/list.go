package source

import (
	"fmt"
	"strings"
)

// FirstOf lists the first few items and counts the rest: "a, b and 3 more".
func FirstOf(items []string, most int) string {
	if len(items) <= most {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
}
