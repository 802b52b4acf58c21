package check

import (
	"strings"
)

// Join lists words with commas between them.
func Join[W ~string](words []W) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return strings.Join(plain, ", ")
}
