package server

import (
	"path/filepath"
	"runtime"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/lineage"
	"planls/analysis/source"
)

// pathOf is the path of a file URI, or "" for any other.
func pathOf(u uri.URI) string {
	platform := uri.PlatformPOSIX
	if runtime.GOOS == "windows" {
		platform = uri.PlatformWindows
	}
	if path := pathOn(platform, u); filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return ""
}

// pathOn spells a drive letter in upper case, as Windows does, so that the two spellings of a
// URI never become two plans.
func pathOn(platform uri.Platform, u uri.URI) string {
	if !u.IsFile() {
		return ""
	}
	if rest, local := strings.CutPrefix(string(u), "file://localhost/"); local {
		u = uri.URI("file:///" + rest)
	}
	path := uri.FsPathFor(u, platform, true)
	if platform == uri.PlatformWindows && len(path) > 1 && path[1] == ':' {
		path = strings.ToUpper(path[:1]) + path[1:]
	}
	return path
}

// uriOf is the URI by which the client knows a path.
func (s *server) uriOf(path string) uri.URI {
	if doc := s.byPath[path]; doc != nil {
		return doc.spelt
	}
	return uri.File(path)
}

func (s *server) position(p source.Position) protocol.Position {
	return protocol.Position{Line: uint32(p.Line), Character: uint32(p.Column(s.client.encoding))}
}

func (s *server) rangeOf(r source.Range) protocol.Range {
	return protocol.Range{Start: s.position(r.Start), End: s.position(r.End)}
}

func (s *server) location(path string, r source.Range) protocol.Location {
	return protocol.Location{URI: s.uriOf(path), Range: s.rangeOf(r)}
}

func (s *server) titleLocation(n *lineage.Node) protocol.Location {
	return s.location(n.Path, n.TitleAt)
}

func (s *server) offset(lines *source.Lines, p protocol.Position) int {
	return lines.Offset(int(p.Line), int(p.Character), s.client.encoding)
}

func (s *server) span(lines *source.Lines, r protocol.Range) source.Span {
	start, end := s.offset(lines, r.Start), s.offset(lines, r.End)
	return source.Span{Start: min(start, end), End: max(start, end)}
}

// planAt returns the plan or companion at a URI, with its document, or nil.
func (s *server) planAt(u uri.URI) *lineage.Node {
	path := pathOf(u)
	if doc := s.documents[u]; doc != nil {
		path = doc.path
	} else if path != "" {
		path = s.corpus.Canonical(path)
	}
	n := s.corpus.Graph().At(path)
	if n != nil {
		s.corpus.Expand(n)
	}
	if n == nil || n.Doc == nil {
		return nil
	}
	return n
}

// cursor is what stands at a position. Its plan is nil in any other file.
func (s *server) cursor(params protocol.TextDocumentPositionParams) lineage.Cursor {
	shown := s.shownAt(params.TextDocument.URI)
	if shown == nil {
		return lineage.Cursor{}
	}
	c := shown.CursorAt(s.offset(shown.Doc.Lines, params.Position))
	if c.Subject == shown {
		c.Subject = s.planAt(params.TextDocument.URI)
	}
	return c
}
