package server

import (
	"path/filepath"
	"runtime"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/ops"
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

func (s *server) rangeOf(r plan.Location) protocol.Range {
	return protocol.Range{Start: s.position(r.Start), End: s.position(r.End)}
}

func (s *server) location(at plan.Location) protocol.Location {
	return protocol.Location{URI: s.uriOf(at.Path), Range: s.rangeOf(at)}
}

func (s *server) titleLocation(n *lineage.Node) protocol.Location {
	return s.location(n.TitleAt)
}

func (s *server) offset(lines *source.Lines, p protocol.Position) int {
	return lines.Offset(int(p.Line), int(p.Character), s.client.encoding)
}

func (s *server) span(lines *source.Lines, r protocol.Range) source.Span {
	start, end := s.offset(lines, r.Start), s.offset(lines, r.End)
	return source.Span{Start: min(start, end), End: max(start, end)}
}

// A planFile is a plan, seen from the one of its files that a request is about.
type planFile struct {
	*ops.Open
	file *plan.Document
}

func fileOf(p *ops.Open, path string) *planFile {
	if p == nil || p.Document(path) == nil {
		return nil
	}
	return &planFile{p, p.Document(path)}
}

// planAt returns the plan that has the file at a URI, or nil.
func (s *server) planAt(u uri.URI) *planFile {
	path := pathOf(u)
	if doc := s.documents[u]; doc != nil {
		path = doc.path
	} else if path != "" {
		path = s.snapshot().Canonical(path)
	}
	var p *ops.Open
	_ = s.corpus.Retry(func(now *ops.Snapshot) (err error) { // a file that is no plan gets no answer
		p, err = now.OpenAt(path)
		return err
	})
	return fileOf(p, path)
}

// cursor is what stands at a position. Its plan is nil in any other file.
func (s *server) cursor(params protocol.TextDocumentPositionParams) lineage.Cursor {
	shown := s.shownAt(params.TextDocument.URI)
	if shown == nil {
		return lineage.Cursor{}
	}
	c := shown.CursorAt(shown.file, s.offset(shown.file.Lines, params.Position))
	if c.Subject == shown.Node && s.behind(params.TextDocument.URI) != nil {
		c.Subject = s.snapshot().Graph().At(c.File)
	}
	return c
}
