package outline

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"

	"planls/analysis/source"
)

const dotMD = ".md"

func mayNameMarkdown(text string) bool { return indexDotMD(text) >= 0 }

// indexDotMD finds the extension in any letter case, or returns -1.
func indexDotMD(text string) int {
	for from := 0; ; from++ {
		n := strings.IndexByte(text[from:], '.')
		if from += n; n < 0 || from+len(dotMD) > len(text) {
			return -1
		}
		if text[from+1]|0x20 == 'm' && text[from+2]|0x20 == 'd' {
			return from
		}
	}
}

// IsPath reports whether prose that holds a text would be read as holding that one path.
func IsPath(text string) bool {
	return strings.TrimRightFunc(text, inPath) == "" && !strings.HasPrefix(text, "#")
}

// addPaths collects the paths among a block's inline nodes.
func (b *builder) addPaths(parent ast.Node) {
	var prose source.Span // goldmark splits plain text at each character that might be markup
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			if node.Value.IsOwned() {
				continue
			}
			piece := b.span(node.Value.Index().Start, node.Value.Index().Stop)
			if piece.Start != prose.End {
				b.addWrittenPaths(prose)
				prose.Start = piece.Start
			}
			prose.End = piece.End
		case *ast.CodeSpan:
			for _, index := range node.Value.Indices() {
				b.addWrittenPaths(b.span(index.Start, index.Stop))
			}
		case *ast.Link, *ast.RawHTML:
			b.addLinks(node)
			b.addPaths(node)
		case *ast.Emphasis, *ast.Strong:
			b.addPaths(node)
		}
	}
	b.addWrittenPaths(prose)
}

// addLinks takes a node's links to Markdown files.
func (b *builder) addLinks(node ast.Node) {
	for _, link := range b.linksOf(node) {
		if mayNameMarkdown(link.Target[max(0, len(link.Target)-len(dotMD)):]) {
			b.Paths = append(b.Paths, link)
		}
	}
}

// addUnusedDefinitions takes the definitions that no link has stood for.
func (b *builder) addUnusedDefinitions() {
	if !b.linksByLabel {
		return
	}
	used, first := map[source.Span]bool{}, len(b.Paths)
	for _, path := range b.Paths {
		used[path.Span] = true
	}
	for _, definition := range b.definitions {
		b.addLinks(definition)
	}
	b.Paths = append(b.Paths[:first], slices.DeleteFunc(b.Paths[first:], func(path Path) bool { return used[path.Span] })...)
}

func (b *builder) addWrittenPaths(within source.Span) {
	for from := within.Start; len(b.Paths) <= MaxPaths; {
		n := indexDotMD(b.Text[from:within.End])
		if n < 0 {
			return
		}
		stem := strings.TrimRightFunc(b.Text[from:from+n], inPath)
		path := source.Span{Start: from + len(stem), End: from + n + len(dotMD)}
		if drive := len(strings.TrimRightFunc(strings.TrimSuffix(stem, ":"), inPath)); startsWithDrive(b.Text[from+drive : path.End]) {
			path.Start = from + drive
		}
		from = path.End
		if b.Text[path.Start] == '@' || b.Text[path.Start] == '#' {
			path.Start++ // @ is Claude Code's way to mention a file, and # is Copilot's
		}
		next, _ := utf8.DecodeRuneInString(b.Text[path.End:within.End])
		longerName := next < utf8.RuneSelf && inPath(next) && next != '.' && next != '#'
		patternOrURL := strings.HasSuffix(stem, "*") || strings.HasSuffix(stem, ">") || strings.HasSuffix(stem, "}") ||
			strings.HasSuffix(stem, ":") && strings.HasPrefix(b.In(path), "//")
		if name := b.In(path); !longerName && !patternOrURL && len(name) > len(dotMD) && name[len(name)-len(dotMD)-1] != '/' {
			b.Paths = append(b.Paths, Path{Span: path, Whole: path, Target: name})
		}
	}
}

func startsWithDrive(path string) bool {
	return len(path) > 2 && unicode.IsLetter(rune(path[0])) && path[1] == ':' && (path[2] == '/' || path[2] == '\\')
}

func inPath(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.Mn, r) && !unicode.Is(unicode.Variation_Selector, r) ||
		strings.ContainsRune(`/\._-~+@#`, r)
}
