package evidence

import (
	"path"
	"slices"
	"strconv"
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
		for i := range within(mentions, prose) {
			within(mentions, prose)[i].Fenced = false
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

// paths finds words that end in the extension of a source file. A URL or a pattern comes back
// without a text, so that no identifier is taken from it either.
func paths(text string) (found []Mention) {
	for from := 0; ; {
		n := strings.IndexByte(text[from:], '.')
		if n < 0 {
			return found
		}
		word := source.Span{Start: from + n, End: from + n}
		for word.Start > from && inPath(text[word.Start-1]) {
			word.Start--
		}
		for word.End < len(text) && inPath(text[word.End]) {
			word.End++
		}
		from = word.End
		word.End = word.Start + len(strings.TrimRight(word.In(text), ".-"))
		written, before := word.In(text), text[:word.Start]
		switch {
		case strings.HasPrefix(written, "//") && !strings.HasSuffix(before, "file:"):
			found = append(found, Mention{Span: word})
		case !isFileName(written) || strings.HasPrefix(text[word.End:], "("):
		case isPattern(before, written):
			found = append(found, Mention{Span: word})
		default:
			found = append(found, Mention{Name: Name{tidyPath(written), Path}, Span: word, Line: lineAfter(text[word.End:])})
		}
	}
}

func inPath(c byte) bool {
	return classes[c] != 0 || c == '/' || c == '.' || c == '-' || c == '\\' || c == '@' || c == '+'
}

// isPattern reports whether a path is the end of "src/*.go", "<name>/a.go", "$HOME/a.sh" or "~/a.sh".
func isPattern(before, written string) bool {
	if before == "" {
		return false
	}
	last := before[len(before)-1]
	return last == '$' || last == '~' || strings.IndexByte("*>}])", last) >= 0 && !source.IsAlphanumeric(written[0])
}

func tidyPath(written string) string {
	written = path.Clean(strings.ReplaceAll(strings.TrimPrefix(written, "@"), `\`, "/"))
	if n := strings.LastIndex(written, ".../"); n >= 0 { // part of it was left out
		written = written[n+len(".../"):]
	}
	for strings.HasPrefix(written, "../") {
		written = written[len("../"):]
	}
	return written
}

func lineAfter(rest string) int {
	for _, mark := range []string{":", "#L"} {
		if digits, ok := strings.CutPrefix(rest[:min(len(rest), 10)], mark); ok {
			line, _ := strconv.Atoi(digits[:len(digits)-len(strings.TrimLeft(digits, "0123456789"))])
			return line
		}
	}
	return 0
}

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

var (
	proseTypes  = set(".md .mdx .mdc .markdown .rst .adoc .txt")
	sourceTypes = set(`.go .rs .zig .zon .c .h .cc .cpp .hpp .cs .java .kt .kts .scala .swift .m .mm .dart .py .pyi .rb .php .lua .pl
		.ex .exs .erl .hs .ml .clj .jl .nim .nix .js .jsx .cjs .mjs .ts .tsx .mts .vue .svelte .astro .html .erb .css .scss .less
		.sh .bash .zsh .ps1 .sql .proto .graphql .prisma .tf .json .jsonc .yaml .yml .toml .xml .ini .cfg .gradle .cmake .csproj .sol .vim`)
)

// IsProse reports whether a path is that of a document, whose words say nothing of what was built.
func IsProse(name string) bool {
	return proseTypes[strings.ToLower(path.Ext(name))] && path.Base(name) != "CMakeLists.txt"
}

func isFileName(word string) bool {
	extension := path.Ext(word)
	if len(extension) < 2 || len(word) > 250 || !sourceTypes[extension] && !proseTypes[extension] || path.Base(word) == extension {
		return false
	}
	isProduct := extension == ".js" && classes[word[0]] == upper && !strings.Contains(word, "/") // Node.js
	isSuffix := word[0] == '.' && !strings.Contains(word, "/")                                        // .spec.ts
	return !isProduct && !isSuffix
}
