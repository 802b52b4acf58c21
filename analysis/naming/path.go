package naming

import (
	"fmt"
	"path/filepath"
	"strings"
)

// IsMarkdown reports whether a path ends in .md, in any letter case.
func IsMarkdown(path string) bool { return strings.EqualFold(filepath.Ext(path), ".md") }

// NamedLikeAPlan reports whether a file's name alone makes it a plan.
func NamedLikeAPlan(path string) bool {
	base := strings.ToLower(filepath.Base(path))
	return strings.HasSuffix(base, ".plan.md") || base == "implementation_plan.md"
}

// IsIndexFile reports whether a file describes a folder of plans rather than being one.
func IsIndexFile(path string) bool {
	base := filepath.Base(path)
	return strings.EqualFold(base, "README.md") || strings.EqualFold(base, "INDEX.md")
}

// LinkDestination writes a path so that it can stand between the parentheses of a Markdown link.
func LinkDestination(path string) string {
	var escaped strings.Builder
	for i := range len(path) {
		if c := path[i]; c <= ' ' || strings.IndexByte("%()<>#?&\\|\x7f", c) >= 0 {
			fmt.Fprintf(&escaped, "%%%02X", c)
		} else {
			escaped.WriteByte(c)
		}
	}
	return escaped.String()
}

// SubfolderDepth is how far below a plans folder its plans may lie.
const SubfolderDepth = 4
