package server

import (
	"fmt"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/buffer"
	"planls/corpus/ops"
)

// editForClient spells a change to existing files for the client, unless the client would lose
// text in applying it.
func (s *server) editForClient(change ops.Change, err error) (*protocol.WorkspaceEdit, error) {
	if err != nil || len(change) == 0 {
		return nil, err
	}
	maySave := len(change) > 1 || hasMove(change) // editors save a refactoring unasked
	for _, file := range change {
		switch state := s.corpus.BufferState(file.Path); {
		case state == buffer.Behind:
			return nil, errBehind(file.Path)
		case state == buffer.Conflict && maySave:
			return nil, fmt.Errorf("%s has unsaved edits and has also changed on disk; save or revert it first", filepath.Base(file.Path))
		case file.Before != file.After && !utf8.ValidString(file.Before):
			return nil, fmt.Errorf("%s is not valid UTF-8, which an editor would damage; use planls rename", file.Path)
		}
	}
	return s.workspaceEdit(change), nil
}

func errBehind(path string) error {
	return fmt.Errorf("%s has changed on disk since the editor loaded it; reload it first", filepath.Base(path))
}

func hasMove(change ops.Change) bool {
	return slices.ContainsFunc(change, func(file *ops.FileChange) bool { return file.MoveTo != "" })
}

// workspaceEdit spells a change to existing files for the client. Texts are edited under their
// old names, and renames come last.
func (s *server) workspaceEdit(change ops.Change) *protocol.WorkspaceEdit {
	edit := &protocol.WorkspaceEdit{}
	if !hasMove(change) && !s.client.versionedEdits {
		edit.Changes = map[uri.URI][]protocol.TextEdit{}
		for _, file := range change {
			edit.Changes[s.uriOf(file.Path)] = s.textEdits(file)
		}
		return edit
	}
	for _, file := range change {
		text := &protocol.TextDocumentEdit{}
		text.TextDocument.URI = s.uriOf(file.Path)
		if doc := s.byPath[file.Path]; doc != nil {
			text.TextDocument.Version = new(doc.version)
		}
		for _, one := range s.textEdits(file) {
			text.Edits = append(text.Edits, &one)
		}
		if len(text.Edits) > 0 {
			edit.DocumentChanges = append(edit.DocumentChanges, text)
		}
	}
	for _, file := range change {
		if file.MoveTo != "" {
			s.ownMoves[[2]string{file.Path, file.MoveTo}] = change
			rename := &protocol.RenameFile{Kind: "rename", OldURI: s.uriOf(file.Path), NewURI: uri.File(file.MoveTo)}
			edit.DocumentChanges = append(edit.DocumentChanges, rename)
		}
	}
	return edit
}

func (s *server) textEdits(file *ops.FileChange) []protocol.TextEdit {
	edits := file.TextEdits()
	converted := make([]protocol.TextEdit, len(edits))
	if len(edits) == 0 {
		return converted
	}
	lines := source.NewLines(file.Before[:edits[len(edits)-1].Span.End])
	for i, edit := range edits {
		converted[i] = protocol.TextEdit{Range: s.rangeOf(plan.Location{Range: lines.Range(edit.Span)}), NewText: edit.Text}
	}
	return converted
}
