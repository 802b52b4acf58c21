package plan

import (
	"strconv"
	"time"
)

// JustNow is the age of anything under a minute old.
const JustNow = "just now"

// Age is how long ago something was, rounded down to one unit, as in "3d".
func Age(when, now time.Time) string {
	const day = 24 * time.Hour
	age := now.Sub(when)
	for _, unit := range []struct {
		length time.Duration
		letter string
	}{{365 * day, "y"}, {7 * day, "w"}, {day, "d"}, {time.Hour, "h"}, {time.Minute, "m"}} {
		if age >= unit.length {
			return strconv.Itoa(int(age/unit.length)) + unit.letter
		}
	}
	return JustNow
}
