package phased

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/outline"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A statusLine runs from its label to the end of the line.
type statusLine struct{ line, value source.Span }

// statusLines lists those that a reader would take for statuses in a phase's section.
func statusLines(o *outline.Outline, h outline.Heading) (found []statusLine) {
	add := func(line source.Span) {
		text := o.In(line)
		// It may follow another field, as in "**Owner:** ana | **Status:** pending".
		if n := strings.Index(text, english.label); n > 0 && !inCode(text[:n]) {
			if last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(text[:n])); strings.ContainsRune("|·—–-", last) {
				line.Start += n
			}
		}
		if label, ok := read.StatusLabel(o, line); ok && o.Text[line.Start] != '`' {
			found = append(found, statusLine{line, label.Value})
		}
	}
	add(h.Text)
	for _, line := range o.LinesIn(h.Body()) {
		if !line.Quoted {
			add(line.Span)
		}
	}
	return found
}

// readStatus reads a phase's status, near misses included.
func readStatus(value string) status.Status {
	if said := status.Said(value); said.Rank() >= 0 {
		return said
	}
	// Of a whole plan "pending review" says little, but of a phase it is the convention's own word.
	if strings.HasPrefix(value, Token(status.NotStarted)+" ") && !strings.ContainsAny(value, "|/") {
		return status.NotStarted
	}
	return ""
}

// noteAfter is what a status value says besides the status, ready to follow another one. If the
// two cannot be told apart, all of it becomes the note and clean is false.
func noteAfter(value string) (note string, clean bool) {
	const longestStatus = 40 // bytes
	said := readStatus(value)
	for end, r := range value[:min(len(value), longestStatus)] + " " {
		word, rest := value[:end], value[end:]
		if said == "" || !strings.ContainsRune(" \t,;.:(（，。；", r) || status.SaidAlone(word) != said {
			continue
		}
		if strings.TrimFunc(rest, outline.IsDecoration) == "" {
			return "", true
		}
		if next, _ := utf8.DecodeRuneInString(strings.TrimSpace(rest)); word == Token(said) || !unicode.IsLetter(next) {
			return balanced(rest), true
		}
		break
	}
	if len(strings.Fields(strings.TrimFunc(value, outline.IsDecoration))) <= 1 {
		return "", said != ""
	}
	return " (" + value + ")", false
}

// balanced drops the emphasis or backtick that was closed in a text but opened before it.
func balanced(text string) string {
	for _, mark := range [...]string{"**", "`"} {
		if strings.Count(text, mark)%2 == 1 {
			text = strings.Replace(text, mark, "", 1)
		}
	}
	return text
}

// inCode reports whether what follows the start of a line lies in inline code.
func inCode(before string) bool { return strings.Count(before, "`")%2 == 1 }
