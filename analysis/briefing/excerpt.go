package briefing

import (
	"cmp"
	"slices"
	"strings"
)

// An Excerpt is untrusted text that wants room in a frame.
type Excerpt struct {
	Label string // our own words on what follows, if any
	Text  string

	Abridged string // what to show if the text does not fit, before anything is cut blindly
	Omits    string // what that leaves out, as in "its finished steps"
	Share    int    // the most it takes before later excerpts have had their turn; 0 for no limit
	FromEnd  bool   // its last lines matter most
}

// Compose writes a preface and then frames the excerpts, in at most limit characters. Where
// they do not all fit, the earlier ones have the first claim.
func Compose(preface string, limit int, excerpts ...Excerpt) string {
	preface = Shorten(preface, limit/2) + "\n"
	room := limit - Length(preface) - Length(frame(""))
	shown := make([]string, len(excerpts))
	for _, byShare := range []bool{true, false} {
		for i, e := range excerpts {
			room += Length(shown[i])
			allowed := room
			if byShare {
				allowed = min(room, cmp.Or(e.Share, room))
			}
			shown[i] = e.within(allowed)
			room -= Length(shown[i])
		}
	}
	if body := strings.Join(shown, ""); body != "" {
		return preface + frame(body)
	}
	return preface
}

// within is as much of the excerpt as fits, quoted and labelled.
func (e Excerpt) within(room int) string {
	const cutMark = "[cut short for want of room]\n"
	label := ""
	if e.Label != "" {
		label = "[" + Defuse(e.Label) + "]\n"
	}
	lines := quote(e.Text)
	if len(lines) == 0 {
		return ""
	}
	if whole := label + strings.Join(lines, ""); Length(whole) <= room {
		return whole
	}
	if e.Abridged != "" {
		return Excerpt{Label: e.Label + ", without " + e.Omits, Text: e.Abridged}.within(room)
	}
	if e.FromEnd {
		slices.Reverse(lines)
	}
	if lines = leading(lines, room-Length(label+cutMark)); len(lines) == 0 {
		return ""
	}
	if e.FromEnd {
		slices.Reverse(lines)
		return label + cutMark + strings.Join(lines, "")
	}
	return label + strings.Join(lines, "") + cutMark
}

// leading is the first lines that fit, and the start of the next if that is worth having.
func leading(lines []string, room int) []string {
	const worthHaving = 80
	for i, line := range lines {
		switch {
		case Length(line) <= room:
			room -= Length(line)
		case room < worthHaving:
			return lines[:i]
		default:
			return append(lines[:i], Shorten(line, room-1)+"\n")
		}
	}
	return lines
}
