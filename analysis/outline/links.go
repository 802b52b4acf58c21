package outline

import (
	"net/url"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"planls/analysis/source"
)

// RelativeLinks lists the destinations of links and images that are relative paths to any kind of
// file, without a fragment or query. Outlines leave most of these out, so it parses the body again.
func RelativeLinks(document string, body int) (links []Path) {
	markdown := source.WithoutLoneCR(document[body:])
	root, err := Tree(NewParser(), markdown)
	if err != nil {
		return nil
	}
	add := func(destination text.SingleLineValue) {
		if destination.IsOwned() {
			return
		}
		at := source.Span{Start: body + destination.Index().Start, End: body + destination.Index().Stop}
		at.End = at.Start + strings.IndexAny(at.In(document)+"#", "#?")
		u, err := url.Parse(destination.Value(util.StringToReadOnlyBytes(markdown)))
		if err == nil && u.Scheme == "" && u.Host == "" && u.Path != "" && u.Path[0] != '/' {
			links = append(links, Path{Span: at, Whole: at, Target: u.Path, Link: true})
		}
	}
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := node.(*ast.Link); ok && entering {
			add(link.Destination)
		} else if image, ok := node.(*ast.Image); ok && entering {
			add(image.Destination)
		}
		return ast.WalkContinue, nil
	})
	return links
}
