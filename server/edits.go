package server

import (
	"errors"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/source"
	"planls/codeactions"
	"planls/corpus"
)

// workspaceEdit spells a change to existing files for the client. Texts are edited under their
// old names, and renames come last.
func (s *server) workspaceEdit(change codeactions.Change) *protocol.WorkspaceEdit {
	moves := slices.ContainsFunc(change, func(file *codeactions.FileChange) bool { return file.MoveTo != "" })
	edit := &protocol.WorkspaceEdit{}
	if !moves && !s.client.versionedEdits {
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
			s.ownMoves[file.Path] = file.MoveTo
			rename := &protocol.RenameFile{Kind: "rename", OldURI: s.uriOf(file.Path), NewURI: uri.File(file.MoveTo)}
			edit.DocumentChanges = append(edit.DocumentChanges, rename)
		}
	}
	return edit
}

func (s *server) textEdits(file *codeactions.FileChange) []protocol.TextEdit {
	edits := file.TextEdits()
	converted := make([]protocol.TextEdit, len(edits))
	if len(edits) == 0 {
		return converted
	}
	lines := source.NewLines(file.Before[:edits[len(edits)-1].Span.End])
	for i, edit := range edits {
		converted[i] = protocol.TextEdit{Range: s.rangeOf(lines.Range(edit.Span)), NewText: edit.Text}
	}
	return converted
}

// carryOut makes a change: through the client for open documents, so that it can be undone
// there, and through the safe write for the rest.
func (r *request) carryOut(label string, change codeactions.Change) error {
	var open, closed codeactions.Change
	for _, file := range change {
		switch isOpen := r.byPath[file.Path] != nil && !file.Removed; {
		case !isOpen:
			closed = append(closed, file)
		case !r.client.applyEdit || file.MoveTo != "" && !r.client.renamesFiles:
			return fmt.Errorf("this editor cannot make that change to the open file %s; close it first", file.Path)
		default:
			open = append(open, file)
		}
	}
	if len(open) > 0 {
		// The editor's half cannot be taken back, so the other half is tried first.
		if err := corpus.Rehearse(closed); err != nil {
			return err
		}
		var outcome protocol.ApplyWorkspaceEditResult
		params := &protocol.ApplyWorkspaceEditParams{Label: &label, Edit: *r.workspaceEdit(open)}
		if err := r.ask("workspace/applyEdit", params, &outcome); err != nil {
			return err
		}
		if !outcome.Applied {
			return errors.New("the editor did not apply the edit, so nothing was changed")
		}
	}
	if len(closed) == 0 {
		return nil
	}
	defer r.Changed(nil)
	_, err := r.corpus.Update(func() (codeactions.Change, error) { return closed, nil })
	return err
}
