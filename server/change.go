package server

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/buffer"
	"planls/corpus/disk"
)

// An origin is where the user asked for a change, which decides whether it is saved.
type origin bool

const (
	fromAction  origin = false // the change is left to the editor, like any other edit
	fromCommand origin = true  // plans that had no unsaved edits end up saved
)

// carryOut makes a change either on disk or through the editor. It does not share plans out
// between the two, or an undo in the editor would take back half.
func (r *request) carryOut(label string, change codeactions.Change, from origin) error {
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
	var toSave codeactions.Change
	if from == fromCommand && !r.client.reloads && !r.client.saves {
		toSave = slices.DeleteFunc(slices.Clone(change), func(file *codeactions.FileChange) bool { return r.corpus.BufferState(file.Path).Unsaved() })
	}
	if err := r.applyInEditor(label, change); err != nil {
		return err
	}
	return r.write(leftUnsaved(toSave))
}

// applyInEditor sends a change as one edit. Only what an editor has no part in, such as a new file
// or a closed ledger, is written here.
func (r *request) applyInEditor(label string, change codeactions.Change) error {
	var edited, written codeactions.Change
	for _, file := range change {
		if file.Created || file.Removed || r.byPath[file.Path] == nil && !plan.IsMarkdown(file.Path) {
			written = append(written, file)
		} else {
			edited = append(edited, file)
		}
	}
	// The editor's part cannot be taken back, so whatever could fail on disk is tried first.
	closed := slices.DeleteFunc(slices.Clone(change), func(file *codeactions.FileChange) bool { return r.byPath[file.Path] != nil })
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
func leftUnsaved(applied codeactions.Change) (left codeactions.Change) {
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
func (s *server) write(change codeactions.Change) error {
	if len(change) == 0 {
		return nil
	}
	defer s.Changed(nil)
	var news struct {
		Files []written `json:"files"`
	}
	for _, file := range change {
		if doc := s.byPath[file.Path]; doc != nil && !file.Created {
			if err := rebase(file); err != nil {
				return err
			}
			one := written{URI: doc.spelt}
			if file.MoveTo != "" {
				one.MovedTo = uri.File(file.MoveTo)
			}
			news.Files = append(news.Files, one)
		}
	}
	_, err := s.corpus.Update(func(*corpus.Snapshot) (codeactions.Change, error) { return change, nil })
	if err == nil && s.client.reloads && len(news.Files) > 0 {
		s.notify("planls/didWrite", news)
	}
	return err
}

// rebase carries a change over from a buffer's text to its file's. The two may differ in the byte
// order mark, the line endings and the last line break, all of which the file must keep.
func rebase(file *codeactions.FileChange) error {
	onDisk, err := disk.ReadText(file.Path)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Path, disk.Cause(err))
	}
	if onDisk == file.Before || buffer.DigestOf(onDisk) != buffer.DigestOf(file.Before) {
		return nil // if it has changed in more, the write refuses
	}
	file.Before, file.After = strings.TrimPrefix(file.Before, source.BOM), strings.TrimPrefix(file.After, source.BOM)
	text, added := onDisk, ""
	if strings.HasSuffix(file.Before, "\n") && !strings.HasSuffix(onDisk, "\n") {
		added = source.Ending(onDisk)
		text += added
	}
	from, to := source.NewLines(file.Before), source.NewLines(text)
	offset := func(p source.Position) int { return to.Offset(int(p.Line), int(p.UTF8), source.UTF8) }
	endings := strings.NewReplacer("\r\n", source.Ending(onDisk), "\n", source.Ending(onDisk))
	for _, edit := range slices.Backward(file.TextEdits()) {
		at := from.Range(edit.Span)
		text = text[:offset(at.Start)] + endings.Replace(edit.Text) + text[offset(at.End):]
	}
	file.Before, file.After = onDisk, strings.TrimSuffix(text, added)
	return nil
}
