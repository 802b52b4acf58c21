package briefing

import (
	"cmp"
	"slices"
	"strings"
)

// An excerpt is untrusted text that wants room in a frame.
type excerpt struct {
	label string // our own words on what follows, if any
	text  string

	abridged string // what to show if the text does not fit, before anything is cut blindly
	share    int    // the most it takes before later excerpts have had their turn; 0 for no limit
	fromEnd  bool   // its last lines matter most
}

// compose writes a preface and then frames the excerpts, in at most limit characters. Where
// they do not all fit, the earlier ones have the first claim.
func compose(preface string, limit int, excerpts ...excerpt) string {
	preface = shorten(preface, limit/2) + "\n"
	room := limit - Length(preface) - Length(frame(""))
	shown := make([]string, len(excerpts))
	for _, byShare := range []bool{true, false} {
		for i, e := range excerpts {
			room += Length(shown[i])
			allowed := room
			if byShare {
				allowed = min(room, cmp.Or(e.share, room))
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
func (e excerpt) within(room int) string {
	const cutMark = "[cut short for want of room]\n"
	label := ""
	if e.label != "" {
		label = "[" + defuse(e.label) + "]\n"
	}
	lines := quote(e.text)
	if len(lines) == 0 {
		return ""
	}
	if whole := label + strings.Join(lines, ""); Length(whole) <= room {
		return whole
	}
	if e.abridged != "" {
		return excerpt{label: e.label + ", without its finished steps", text: e.abridged}.within(room)
	}
	if e.fromEnd {
		slices.Reverse(lines)
	}
	if lines = leading(lines, room-Length(label+cutMark)); len(lines) == 0 {
		return ""
	}
	if e.fromEnd {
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
			return append(lines[:i], shorten(line, room-1)+"\n")
		}
	}
	return lines
}
