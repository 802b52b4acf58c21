package check

import (
	"fmt"
	"strings"
)

// Count is a number with its noun, as in "1 step" and "2 steps".
func Count[N int | int32](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Join lists words with commas between them.
func Join[W ~string](words []W) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return strings.Join(plain, ", ")
}
