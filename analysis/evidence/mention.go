package evidence

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/source"
)

// A Name is something that a plan names and a repository may hold.
type Name struct {
	Text string
	Kind NameKind
}

// NameKind tells names apart by where to look for them.
type NameKind uint8

// The kinds of name.
const (
	Identifier NameKind = iota // such as parseFile
	Path                       // such as src/parse.go, or just parse.go
	Subject                    // of a commit that the plan prescribes
)

// A Mention is one place where a plan has a name.
type Mention struct {
	Name
	Span   source.Span
	Line   int  // for "parse.go:120"; otherwise 0
	Fenced bool // it stands in a code block
}

// Mentions lists the names in a plan, in the order of the text.
func Mentions(o *outline.Outline) []Mention {
	var mentions []Mention
	text, from := o.Text, 0
	addIdentifiers := func(to int) {
		for start, end := range Identifiers(text[from:to]) {
			span := source.Span{Start: from + start, End: from + end}
			mentions = append(mentions, Mention{Name: Name{span.In(text), Identifier}, Span: span})
		}
	}
	others := append(subjects(text), paths(text)...)
	slices.SortStableFunc(others, func(a, b Mention) int { return a.Span.Start - b.Span.Start })
	for _, m := range others {
		if m.Span.Start >= from {
			addIdentifiers(m.Span.Start)
			if from = m.Span.End; m.Text != "" {
				mentions = append(mentions, m)
			}
		}
	}
	addIdentifiers(len(text))
	markFenced(o, mentions)
	inSpan, counted := false, 0
	return slices.DeleteFunc(mentions, func(m Mention) bool {
		between := text[counted:m.Span.Start]
		if n := strings.LastIndexByte(between, '\n'); n >= 0 {
			inSpan, between = false, between[n:]
		}
		inSpan, counted = inSpan != (strings.Count(between, "`")%2 == 1), m.Span.Start
		if m.Fenced { // where "response.json" is more likely a method than a file
			return m.Kind == Path && !strings.Contains(m.Text, "/") && !isListed(text, m.Span)
		}
		isBrand := m.Kind == Identifier && classes[m.Text[0]] == upper && !strings.Contains(m.Text, "_") // such as GitHub
		return isBrand && !inSpan
	})
}

// isListed reports whether a span opens a line or follows a space, and ends the word, as in a tree of files.
func isListed(text string, s source.Span) bool {
	return (s.Start == 0 || text[s.Start-1] <= ' ') && (s.End == len(text) || text[s.End] <= ' ')
}

// markFenced marks what lies below the first heading or line and is not prose.
func markFenced(o *outline.Outline, mentions []Mention) {
	body := len(o.Text)
	for i := range mentions {
		mentions[i].Fenced = true
	}
	for prose := range o.Prose(source.Span{End: len(o.Text)}) {
		body = min(body, prose.Start)
		inProse := within(mentions, prose)
		for i := range inProse {
			inProse[i].Fenced = false
		}
	}
	for i := range within(mentions, source.Span{End: body}) {
		mentions[i].Fenced = false // Cursor keeps its steps in the frontmatter
	}
}

func within(mentions []Mention, s source.Span) []Mention {
	place := func(offset int) int {
		i, _ := slices.BinarySearchFunc(mentions, offset, func(m Mention, offset int) int { return m.Span.Start - offset })
		return i
	}
	return mentions[place(s.Start):place(s.End)]
}

// subjects finds the messages in `git commit -m "…"`.
func subjects(text string) (found []Mention) {
	const command = "git commit "
	for from := 0; ; {
		n := strings.Index(text[from:], command)
		if n < 0 {
			return found
		}
		from += n + len(command)
		rest := text[from:min(len(text), from+300)]
		quote := strings.IndexAny(rest, "\"'\n")
		if quote < 0 || rest[quote] == '\n' || !strings.HasSuffix(rest[:quote], "m ") {
			continue
		}
		start := quote + 1
		if strings.HasPrefix(rest[start:], "$(cat <<") {
			start = source.NextLine(rest, start)
		}
		if n := strings.IndexAny(rest[start:], rest[quote:quote+1]+"\r\n"); n > 0 {
			if span := (source.Span{Start: from + start, End: from + start + n}).Trim(text); strings.Count(span.In(text), " ") >= 2 {
				found = append(found, Mention{Name: Name{span.In(text), Subject}, Span: span})
			}
		}
	}
}
