package codeactions

import (
	"encoding/json"
	"strings"

	"planls/analysis/source"
)

// scalar spells a value so that YAML and pentimento's line reader both read it back. It keeps
// the quotes of the value it replaces, if that had any.
func scalar(value, replaced string) string {
	printable := source.Printable(value) == value
	switch {
	case strings.HasPrefix(replaced, "'") && printable:
		return "'" + strings.ReplaceAll(value, "'", "''") + "'"
	case !strings.HasPrefix(replaced, `"`) && printable && isPlain(value):
		return value
	}
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // a string always encodes
	return strings.TrimSuffix(quoted.String(), "\n")
}

// listItem is [scalar] for a value that may stand between brackets.
func listItem(value, sibling string) string {
	if strings.ContainsAny(value, ",[]{}:?") {
		sibling = `"`
	}
	return scalar(value, sibling)
}

func isPlain(value string) bool {
	return value != "" && value == strings.TrimSpace(value) && !strings.EqualFold(value, "null") &&
		!strings.ContainsAny(value[:1], "-?:,[]{}&*!|>'\"%@`~") &&
		!strings.Contains(value, "#") && !strings.Contains(value+" ", ": ")
}
