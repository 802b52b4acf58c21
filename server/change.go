package server

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/naming"
	"planls/corpus/buffer"
	"planls/corpus/disk"
	"planls/corpus/ops"
)

// An origin is where the user asked for a change, which decides whether it is saved.
type origin bool

const (
	fromAction  origin = false // the change is left to the editor, like any other edit
	fromCommand origin = true  // plans that had no unsaved edits end up saved
)

// carryOut makes a change either on disk or through the editor. It does not share plans out
// between the two, or an undo in the editor would take back half.
func (r *request) carryOut(label string, change ops.Change, from origin) (err error) {
	defer func() {
		if err == nil {
			r.tellLeft(change)
		}
	}()
	var open, editedInPlace, unsaved, behind bool
	for _, file := range change {
		state := r.corpus.BufferState(file.Path)
		if r.byPath[file.Path] != nil && !file.Removed {
			open, editedInPlace = true, editedInPlace || file.MoveTo == ""
		}
		unsaved, behind = unsaved || state.Unsaved() && !file.Removed, behind || state == buffer.Behind
	}
	editorCan := r.client.applyEdit && (r.client.renamesFiles || !hasMove(change))
	// An editor can undo a reload, which would take back one file's part of the change.
	needsOneUndo := r.client.saves && editedInPlace && len(change) > 1
	switch {
	case unsaved && !editorCan:
		return errors.New("this editor cannot make that change to a file with unsaved edits; save or close it first")
	case !unsaved && (!open || behind || !editorCan || from == fromCommand && r.client.reloads && !needsOneUndo):
		return r.write(change)
	}
	var toSave ops.Change
	if from == fromCommand && !r.client.reloads && !r.client.saves {
		toSave = slices.DeleteFunc(slices.Clone(change), func(file *ops.FileChange) bool { return r.corpus.BufferState(file.Path).Unsaved() })
	}
	if err := r.applyInEditor(label, change); err != nil {
		return err
	}
	return r.write(leftUnsaved(toSave))
}

// applyInEditor sends a change as one edit. Only what an editor has no part in, such as a new file
// or a closed ledger, is written here.
func (r *request) applyInEditor(label string, change ops.Change) error {
	var edited, written ops.Change
	for _, file := range change {
		if file.Created || file.Removed || r.byPath[file.Path] == nil && !naming.IsMarkdown(file.Path) {
			written = append(written, file)
		} else {
			edited = append(edited, file)
		}
	}
	// The editor's part cannot be taken back, so whatever could fail on disk is tried first.
	closed := slices.DeleteFunc(slices.Clone(change), func(file *ops.FileChange) bool { return r.byPath[file.Path] != nil })
	edit, err := r.editForClient(edited, r.snapshot().Rehearse(closed))
	if err != nil {
		return err
	}
	var outcome protocol.ApplyWorkspaceEditResult
	params := &protocol.ApplyWorkspaceEditParams{Label: &label, Edit: *edit}
	if err := r.ask("workspace/applyEdit", params, &outcome); err != nil {
		return err
	}
	if !outcome.Applied {
		return errors.New("the editor did not apply the edit, so nothing was changed")
	}
	return r.write(written)
}

// leftUnsaved is the part of a change that an editor has applied, but that is not yet on disk.
// LSP has no way to ask for a save.
func leftUnsaved(applied ops.Change) (left ops.Change) {
	for _, file := range applied {
		rest := *file
		rest.Path, rest.MoveTo = cmp.Or(file.MoveTo, file.Path), ""
		if text, err := disk.ReadText(rest.Path); err == nil && file.Before != file.After && buffer.DigestOf(text) == buffer.DigestOf(file.Before) {
			left = append(left, &rest)
		}
	}
	return left
}

// A written file is an open document that the server has changed on disk.
type written struct {
	URI     uri.URI `json:"uri"`
	MovedTo uri.URI `json:"movedTo,omitzero"`
}

// write makes a change on disk, and tells the client which of its documents that concerns.
func (s *server) write(change ops.Change) error {
	if len(change) == 0 {
		return nil
	}
	defer s.Changed(nil)
	var news struct {
		Files []written `json:"files"`
	}
	for _, file := range change {
		if doc := s.byPath[file.Path]; doc != nil && !file.Created {
			onDisk, err := disk.ReadText(file.Path)
			if err != nil {
				return fmt.Errorf("%s: %w", file.Path, disk.Cause(err))
			}
			buffer.Rebase(file, onDisk)
			one := written{URI: doc.spelt}
			if file.MoveTo != "" {
				one.MovedTo = uri.File(file.MoveTo)
			}
			news.Files = append(news.Files, one)
		}
	}
	_, err := s.corpus.Update(func(*ops.Snapshot) (ops.Change, error) { return change, nil })
	if err == nil && s.client.reloads && len(news.Files) > 0 {
		s.notify("planls/didWrite", news)
	}
	return err
}
