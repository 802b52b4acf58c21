package server

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/corpus/buffer"
	"planls/corpus/disk"
	"planls/corpus/ops"
)

func (r *request) prepareRename(params *protocol.PrepareRenameParams) (*protocol.PrepareRenamePlaceholder, error) {
	switch c := r.cursor(params.TextDocumentPositionParams); {
	case c.Tag != "":
		return &protocol.PrepareRenamePlaceholder{Range: r.rangeOf(c.At), Placeholder: c.Tag}, nil
	case c.Subject != nil && c.File != c.Subject.Path:
		return nil, errors.New("this file is a part of a plan, and is known by its name")
	case c.Subject != nil:
		return &protocol.PrepareRenamePlaceholder{Range: r.rangeOf(c.At), Placeholder: c.Subject.Name}, ops.CanRename(c.Subject)
	}
	return nil, nil
}

func (r *request) rename(params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	// A parent that a transcript gives must survive the new name.
	if err := r.readyToChange(); err != nil {
		return nil, err
	}
	switch c := r.cursor(params.TextDocumentPositionParams); {
	case c.Tag != "":
		return r.editForClient(ops.RenameTag{Plan: c.In.Path, From: c.Tag, To: params.NewName}.Prepare(r.snapshot()))
	case c.Subject == nil || c.File != c.Subject.Path:
		return nil, nil
	case !r.client.renamesFiles:
		return nil, errors.New("this editor cannot rename files; use planls rename")
	default:
		return r.editForMove(ops.Rename{Plan: c.Subject.Path, Name: params.NewName}.Prepare(r.snapshot()))
	}
}

func (r *request) willRenameFiles(params *protocol.RenameFilesParams) (*protocol.WorkspaceEdit, error) {
	r.compareBuffers()
	moves := r.movesOf(params)
	for from, to := range moves {
		// The client also announces the move in an edit of ours, whose references already follow.
		if own, offered := r.ownMoves[[2]string{from, to}]; offered && r.wasApplied(own) {
			delete(moves, from)
		}
		delete(r.ownMoves, [2]string{from, to})
	}
	edit, err := r.editForMove(ops.FollowMoves(moves).Prepare(r.snapshot()))
	if err != nil { // the client moves the file all the same, and only logs an error
		r.showMessage(protocol.MessageTypeWarning, "References were not updated: "+err.Error())
	}
	return edit, err
}

// editForMove is [server.editForClient] for a change that may leave some names as they are.
func (s *server) editForMove(change ops.Change, err error) (*protocol.WorkspaceEdit, error) {
	edited := slices.DeleteFunc(slices.Clone(change), func(file *ops.FileChange) bool { return file.Before == file.After && file.MoveTo == "" })
	edit, err := s.editForClient(edited, err)
	if err == nil {
		s.tellLeft(change)
	}
	return edit, err
}

func (s *server) tellLeft(change ops.Change) {
	if left := change.Left(filepath.Base); left != "" {
		s.showMessage(protocol.MessageTypeInfo, strings.ToUpper(left[:1])+left[1:])
	}
}

// wasApplied tells an edit that the user accepted from one that was only previewed.
func (s *server) wasApplied(change ops.Change) bool {
	return slices.ContainsFunc(change, func(file *ops.FileChange) bool {
		text, _ := s.snapshot().Text(file.Path)
		return file.Before != file.After && buffer.DigestOf(text) == buffer.DigestOf(file.After)
	})
}

// didRenameFiles lets go of the moved files' old documents, which VS Code keeps open for minutes.
// Any unsaved edits went along to the new ones.
func (r *request) didRenameFiles(params *protocol.RenameFilesParams) {
	for from := range r.movesOf(params) {
		for path := range r.byPath {
			if disk.Within(from, path) && !disk.Exists(path) {
				r.compareBuffers(path)
				r.markClean(path)
			}
		}
	}
}

// movesOf maps old paths to new ones.
func (s *server) movesOf(params *protocol.RenameFilesParams) map[string]string {
	moves := map[string]string{}
	for _, file := range params.Files {
		oldURI, _ := uri.Parse(file.OldURI)
		newURI, _ := uri.Parse(file.NewURI)
		if from, to := pathOf(oldURI), pathOf(newURI); from != "" && to != "" {
			moves[s.snapshot().Canonical(from)] = s.snapshot().Canonical(to)
		}
	}
	return moves
}
