package outline

import (
	"html"
	"net/url"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"planls/analysis/source"
)

// LocalLinks lists the links and images, in Markdown or HTML, that lead to any kind of local file.
// Outlines leave most of these out, so it parses the body again.
func LocalLinks(document string, body int) (links []Path) {
	root, err := Tree(NewParser(), source.WithoutLoneCR(document[body:]))
	if err != nil {
		return nil
	}
	b := &builder{Outline: &Outline{Text: document}, base: body}
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			links = append(links, b.linksOf(node)...)
		}
		return ast.WalkContinue, nil
	})
	return links
}

// linksOf reads one node, without its children.
func (b *builder) linksOf(node ast.Node) []Path {
	switch node := node.(type) {
	case *ast.Link:
		return b.markdownLink(node.Destination, node.Pos(), node.Reference != nil)
	case *ast.Image:
		return b.markdownLink(node.Destination, node.Pos(), node.Reference != nil)
	case *ast.LinkReferenceDefinition:
		links := b.markdownLink(node.Destination, node.Pos(), true)
		for i := range links {
			links[i].Whole.End = links[i].Span.End
		}
		return links
	case *ast.RawHTML:
		if lines := node.Value.Indices(); len(lines) > 0 {
			return b.htmlLinks(b.span(lines[0].Start, lines[len(lines)-1].Stop))
		}
	case *ast.HTMLBlock:
		if lines := node.Value.Segments(); len(lines) > 0 {
			return b.htmlLinks(b.span(lines[0].Start, lines[len(lines)-1].Stop))
		}
	}
	return nil
}

func (b *builder) markdownLink(destination text.SingleLineValue, start int, byLabel bool) []Path {
	if destination.IsOwned() {
		return nil
	}
	at := b.span(destination.Index().Start, destination.Index().Stop)
	whole, closer := source.Span{Start: b.base + start, End: at.End}, ")"
	if byLabel {
		whole.End, closer = whole.Start, "]"
	}
	whole.End += strings.Index(b.Text[whole.End:], closer) + 1
	return b.localLink(at, whole, destination.Value(util.StringToReadOnlyBytes(b.Text[b.base:])))
}

// None of these reads past the next "<" but to end a comment, which keeps the time linear.
var (
	tagOrComment = source.Pattern(`(?s)<!--.*?(?:-->|$)|(<[a-zA-Z](?:[^<>"']|"[^<"]*"|'[^<']*')*>)`)
	attribute    = source.Pattern(`\s([\w-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s"'>]+)`)
	srcsetWord   = source.Pattern(`[^\s,]+`)
)

func (b *builder) htmlLinks(within source.Span) (links []Path) {
	part := func(of source.Span, match []int) source.Span {
		return source.Span{Start: of.Start + match[0], End: of.Start + match[1]}
	}
	for _, match := range tagOrComment().FindAllStringSubmatchIndex(b.In(within), -1) {
		if match[2] < 0 {
			continue
		}
		tag := part(within, match)
		add := func(at source.Span) { links = append(links, b.localLink(at, tag, html.UnescapeString(b.In(at)))...) }
		for _, match := range attribute().FindAllStringSubmatchIndex(b.In(tag), -1) {
			value := part(tag, match[4:]).TrimFunc(b.Text, func(r rune) bool { return strings.ContainsRune(`"' `, r) })
			switch strings.ToLower(b.In(part(tag, match[2:]))) {
			case "href", "src", "poster":
				add(value)
			case "srcset": // "a.png 1x, b.png 2x", in which a size names no file
				for _, word := range srcsetWord().FindAllStringIndex(b.In(value), -1) {
					add(part(value, word))
				}
			}
		}
	}
	return links
}

// localLink is the path in a URL, or nothing for one on the web. The URL comes with its escapes resolved.
func (b *builder) localLink(at, whole source.Span, address string) []Path {
	pathEnd := func(address string) int { return strings.IndexAny(strings.ReplaceAll(address, "&#", "&_")+"#", "#?") }
	at.End = at.Start + pathEnd(b.In(at))
	target := address[:pathEnd(address)]
	if hasBackslashSeparator(b.In(at)) {
		target = b.In(at) // Markdown would take the backslash before a dot for an escape
	}
	if decoded, err := url.PathUnescape(target); err == nil {
		target = decoded
	}
	target, isFile := strings.CutPrefix(target, "file://")
	if rest, rooted := strings.CutPrefix(target, "/"); rooted && startsWithDrive(rest) {
		target = rest
	}
	if target == "" || !isFile && strings.Contains(target, "://") || strings.HasPrefix(target, "mailto:") {
		return nil
	}
	return []Path{{Span: at, Whole: whole, Target: target, Link: true}}
}

// hasBackslashSeparator reports whether a backslash stands where it would escape nothing.
func hasBackslashSeparator(path string) bool {
	for i := 1; i < len(path); i++ {
		if path[i-1] == '\\' && !util.IsPunct(path[i]) {
			return true
		}
	}
	return false
}
