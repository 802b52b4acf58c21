package read

import "slices"

// IsNone reports whether a lower-case word only says that there is nothing, wherever it stands.
func IsNone(word string) bool {
	return slices.Contains([]string{"", "-", "--", "—", "none", "nothing", "n/a", "无", "なし", "없음"}, word)
}
