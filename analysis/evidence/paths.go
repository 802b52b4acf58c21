package evidence

import (
	"path"
	"strconv"
	"strings"

	"planls/analysis/source"
)

// SourceFiles lists the source files that a text names, with repeats. It needs no parse.
func SourceFiles(text string) (names []string) {
	for _, m := range paths(text) {
		if m.Text != "" && !IsProse(m.Text) {
			names = append(names, m.Text)
		}
	}
	return names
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

var (
	proseTypes  = source.WordSet(".md .mdx .mdc .markdown .rst .adoc .txt")
	sourceTypes = source.WordSet(`.go .rs .zig .zon .c .h .cc .cpp .hpp .cs .java .kt .kts .scala .swift .m .mm .dart .py .pyi .rb .php .lua .pl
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
	isSuffix := word[0] == '.' && !strings.Contains(word, "/")                                   // .spec.ts
	return !isProduct && !isSuffix
}
