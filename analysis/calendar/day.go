// Package calendar reads and writes days and ages as people spell them.
package calendar

import (
	"slices"
	"strings"
	"time"
)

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

// DaysMeant lists, as YYYY-MM-DD, each real day that a date may mean. Beside what [ParseDay]
// reads, it takes numbers in any country's order, so 04.03.2026 gives two.
func DaysMeant(written string) (days []string) {
	if day, ok := ParseDay(written); ok {
		return []string{day.Format(time.DateOnly)}
	}
	written = strings.NewReplacer(".", "/", "-", "/").Replace(written)
	for _, layout := range [...]string{"2/1/2006", "1/2/2006", "2/1/06", "1/2/06", "06/1/2"} {
		if day, err := time.Parse(layout, written); err == nil && !slices.Contains(days, day.Format(time.DateOnly)) {
			days = append(days, day.Format(time.DateOnly))
		}
	}
	return days
}

// LocalDay writes the day of an instant in the local zone, as YYYY-MM-DD.
func LocalDay(t time.Time) string { return t.Local().Format(time.DateOnly) }

// ParseDay reads a date, in local time, in any spelling that cannot be mistaken for another day.
// A time of day may follow it.
func ParseDay(written string) (time.Time, bool) {
	if len(written) > len(time.DateOnly) && (written[10] == 'T' || written[10] == ' ') && written[4] == '-' {
		written = written[:len(time.DateOnly)]
	}
	if written == "" {
		return time.Time{}, false
	}
	written = strings.ReplaceAll(written, "_", "-") // in a layout, "_2" means something else
	for _, layout := range [...]string{
		"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2006年1月2日",
		"2 Jan 2006", "2 January 2006", "2-Jan-2006", "Jan 2, 2006", "January 2, 2006",
	} {
		if day, err := time.ParseInLocation(layout, written, time.Local); err == nil {
			return day, true
		}
	}
	return time.Time{}, false
}

// DayInName finds the day that a file's or folder's name starts or ends with, as in
// "20260120-cache" and "cache_2026_01_20". The rest is the name without it.
func DayInName(name string) (day time.Time, rest string, ok bool) {
	const separators = "-_. "
	for _, length := range [...]int{len("2006-01-02"), len("20060102"), len("2006-01-2"), len("2006-1-2")} {
		if len(name) < length {
			continue
		}
		// A time may follow, as in "20260120T0930" and "202601200930".
		after := strings.TrimPrefix(name[length:], "T")
		if clock := len(after) - len(strings.TrimLeft(after, "0123456789")); clock == 0 || clock == 4 || clock == 6 {
			if day, ok := recentDay(name[:length]); ok {
				return day, strings.TrimLeft(after[clock:], separators), true
			}
		}
		before := name[:len(name)-length]
		if rest := strings.TrimRight(before, separators); rest != before {
			if day, ok := recentDay(name[len(before):]); ok {
				return day, rest, true
			}
		}
	}
	return time.Time{}, name, false
}

// recentDay tells a day from a ticket's number such as 10240112.
func recentDay(written string) (time.Time, bool) {
	if !strings.HasPrefix(written, "20") {
		return time.Time{}, false
	}
	return ParseDay(written)
}
