package header

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"planls/analysis/source"
)

func (r *reader) blankBadLine(err error) (problem Problem, blanked bool) {
	at, reason := r.base, err.Error()
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		mark := load.Mark
		if context := load.ContextMsg; strings.Contains(context, "flow") || strings.Contains(context, "quoted") ||
			strings.Contains(context, "simple key") {
			mark = load.ContextMark // the fault is where the bracket, quote or key opened
		}
		at, reason = r.offset(mark.Line, mark.Column), load.Message
	}
	line := source.LineAt(r.text, min(at, r.base+len(r.yaml)-1))
	problem = Problem{Span: line.Trim(r.text), Message: "invalid YAML in the header: " + reason}
	bad := problem.Span
	if value, ok := cutKey(strings.TrimPrefix(bad.In(r.text), "- ")); ok && r.blanked[line.Start].Empty() {
		if value := (source.Span{Start: bad.End - len(value), End: bad.End}).Trim(r.text); !value.Empty() && at >= value.Start {
			if r.blanked == nil {
				r.blanked = map[int]source.Span{}
			}
			bad, problem.Span, problem.Mend = value, value, mendValue(value, value.In(r.text))
			r.blanked[line.Start] = value
		}
	}
	if problem.Mend == nil && strings.Contains(r.text[line.Start:bad.Start], "\t") {
		problem.Mend = r.indentWithSpaces(line.Start)
		return problem, true
	}
	for i := bad.Start - r.base; i < bad.End-r.base; i++ {
		blanked = blanked || r.yaml[i] != ' '
		r.yaml[i] = ' '
	}
	return problem, blanked
}

// indentWithSpaces mends the line at an offset, and every later one that starts with a tab.
func (r *reader) indentWithSpaces(from int) *Mend {
	mend := &Mend{Title: "Indent with spaces", Span: source.At(from)}
	var mended strings.Builder
	for at := from; at < r.base+len(r.yaml); at = source.NextLine(r.text, at) {
		if line := source.LineAt(r.text, at).In(r.text); at == from || r.yaml[at-r.base] == '\t' {
			indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
			copy(r.yaml[at-r.base:], strings.ReplaceAll(indent, "\t", " "))
			mended.WriteString(r.text[mend.Span.End:at] + strings.ReplaceAll(indent, "\t", "  "))
			mend.Span.End = at + len(indent)
		}
	}
	mend.Text = strings.ReplaceAll(mended.String(), "\r\n", "\n")
	return mend
}

func mendValue(span source.Span, value string) *Mend {
	for _, pair := range [...]string{"[]", "{}", `""`, "''"} {
		if opener, closer := pair[:1], pair[1:]; strings.HasPrefix(value, opener) && !strings.Contains(value[1:], closer) {
			return &Mend{Title: "Add the missing " + closer, Span: source.At(span.End), Text: closer}
		}
	}
	if list, ok := quoteItems(value); ok {
		return &Mend{Title: "Quote the items", Span: span, Text: list, Safe: true}
	}
	return &Mend{Title: "Quote the value", Span: span, Text: strconv.Quote(value), Safe: isSurelyText(value)}
}

// quoteItems mends a flat list such as [@ana, 2] into ["@ana", 2].
func quoteItems(value string) (list string, ok bool) {
	inside, opened := strings.CutPrefix(value, "[")
	inside, closed := strings.CutSuffix(inside, "]")
	if !opened || !closed || strings.ContainsAny(inside, `[]{}"':#`) {
		return "", false
	}
	items := strings.Split(inside, ",")
	for i, item := range items {
		if word := strings.TrimSpace(item); !isValid("[" + word + "]") {
			if !isSurelyText(word) {
				return "", false
			}
			items[i], ok = strings.Replace(item, word, strconv.Quote(word), 1), true
		}
	}
	return "[" + strings.Join(items, ",") + "]", ok
}

// isSurelyText reports whether a value that YAML rejects can only have been meant as a string,
// and not as a list, a mapping, an alias or something with a comment after it.
func isSurelyText(value string) bool {
	if !utf8.ValidString(value) || strings.Contains(value, " #") || isValid(value) {
		return false
	}
	switch value[0] {
	case '[': // "[WIP] Export" or a link
		_, after, _ := strings.Cut(value, "]")
		next, _ := utf8.DecodeRuneInString(strings.TrimSpace(after))
		return next == '(' || unicode.IsLetter(next)
	case '*': // emphasis
		return strings.Count(value, "*") > 1
	case '-', '?':
		return !strings.HasPrefix(value[1:], " ")
	}
	return !strings.ContainsAny(value[:1], "{&!|>")
}

func isValid(value string) bool { return yaml.Unmarshal([]byte("key: "+value), new(yaml.Node)) == nil }

func (r *reader) addDuplicate(later, previous *Entry, first source.Span) {
	if len(r.duplicates) == maxBadLines {
		return
	}
	message := fmt.Sprintf("duplicate key '%s' in the header; the last one counts", later.Key)
	problem := Problem{Span: later.KeySpan, Earlier: first, Message: message}
	lines := previous.Lines(r.text)
	opensLine := strings.TrimSpace(r.text[lines.Start:previous.KeySpan.Start]) == ""
	if opensLine && lines.End <= later.KeySpan.Start {
		same := previous.Span.In(r.text) == later.Span.In(r.text) && !strings.Contains(lines.In(r.text), "#")
		problem.Mend = &Mend{Title: fmt.Sprintf("Remove the earlier '%s'", later.Key), Span: lines, Safe: same}
	}
	r.duplicates = append(r.duplicates, problem)
}
