package calendar

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// JustNow is the age of anything under a minute old.
const JustNow = "just now"

var ageUnits = [...]struct {
	length time.Duration
	letter string
}{{365 * 24 * time.Hour, "y"}, {7 * 24 * time.Hour, "w"}, {24 * time.Hour, "d"}, {time.Hour, "h"}, {time.Minute, "m"}}

// Age is how long ago something was, rounded down to one unit, as in "3d".
func Age(when, now time.Time) string {
	age := now.Sub(when)
	for _, unit := range ageUnits {
		if age >= unit.length {
			return strconv.Itoa(int(age/unit.length)) + unit.letter
		}
	}
	return JustNow
}

// ParseAge reads an age such as "3d". One too great for a duration is the greatest there is.
func ParseAge(written string) (time.Duration, bool) {
	for _, unit := range ageUnits {
		if digits, ok := strings.CutSuffix(written, unit.letter); ok {
			count, err := strconv.ParseUint(digits, 10, 63)
			return min(time.Duration(count), math.MaxInt64/unit.length) * unit.length, err == nil
		}
	}
	return 0, false
}
