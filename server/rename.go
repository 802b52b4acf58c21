package server

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/codeactions"
)

func (r *request) prepareRename(params *protocol.PrepareRenameParams) (*protocol.PrepareRenamePlaceholder, error) {
	switch c := r.cursor(params.TextDocumentPositionParams); {
	case c.Tag != "":
		return &protocol.PrepareRenamePlaceholder{Range: r.rangeOf(c.At), Placeholder: c.Tag}, nil
	case c.Subject != nil:
		return &protocol.PrepareRenamePlaceholder{Range: r.rangeOf(c.At), Placeholder: c.Subject.Name}, codeactions.CanRename(c.Subject)
	}
	return nil, nil
}

func (r *request) rename(params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	// A parent that a transcript gives must survive the new name.
	if err := r.await(r.corpus.Settled); err != nil {
		return nil, err
	}
	switch c := r.cursor(params.TextDocumentPositionParams); {
	case c.Tag != "":
		return r.editForClient(codeactions.RenameTag(r.corpus, c.Tag, params.NewName))
	case c.Subject == nil:
		return nil, nil
	case !r.client.renamesFiles:
		return nil, errors.New("this editor cannot rename files; use planls rename")
	default:
		return r.editForClient(codeactions.Rename(r.corpus, c.Subject, params.NewName))
	}
}

func (r *request) willRenameFiles(params *protocol.RenameFilesParams) (*protocol.WorkspaceEdit, error) {
	moves := map[string]string{}
	for _, file := range params.Files {
		oldURI, _ := uri.Parse(file.OldURI)
		newURI, _ := uri.Parse(file.NewURI)
		from, to := pathOf(oldURI), pathOf(newURI)
		if from == "" || to == "" {
			continue
		}
		if from, to = r.corpus.Canonical(from), r.corpus.Canonical(to); r.ownMoves[from] != to {
			moves[from] = to
		}
		delete(r.ownMoves, from)
	}
	return r.editForClient(codeactions.Followed(r.corpus, moves))
}

// editForClient refuses to have the editor save a closed file that it would decode with loss.
func (s *server) editForClient(change codeactions.Change, err error) (*protocol.WorkspaceEdit, error) {
	if err != nil || len(change) == 0 {
		return nil, err
	}
	for _, file := range change {
		if file.Before != file.After && !utf8.ValidString(file.Before) {
			return nil, fmt.Errorf("%s is not valid UTF-8, which an editor would damage; use planls rename", file.Path)
		}
	}
	return s.workspaceEdit(change), nil
}
