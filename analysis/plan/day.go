package plan

import "time"

// IsDayShaped reports whether a text has the digits and hyphens of YYYY-MM-DD, which is all
// that the conventions' own tools ask of a date.
func IsDayShaped(text string) bool {
	if len(text) != len(time.DateOnly) {
		return false
	}
	for i := range len(text) {
		if hyphen := time.DateOnly[i] == '-'; hyphen && text[i] != '-' || !hyphen && (text[i] < '0' || text[i] > '9') {
			return false
		}
	}
	return true
}
