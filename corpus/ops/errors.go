package ops

import (
	"errors"
	"slices"

	"planls/codeactions"
	"planls/corpus"
)

// A BadRequest is the fault of what was asked, such as a malformed tag, and not of the plans or the disk.
type BadRequest struct{ Err error }

func (e BadRequest) Error() string { return e.Err.Error() }
func (e BadRequest) Unwrap() error { return e.Err }

// badRequest leaves alone a nil error, and one that only says that a file has just changed.
func badRequest(err error) error {
	if err == nil || errors.Is(err, corpus.ErrStale) {
		return err
	}
	return BadRequest{err}
}

// OneOf refuses a word that is not among the choices, and names the nearest.
func OneOf[W ~string](what string, word W, choices []W) error {
	if slices.Contains(choices, word) {
		return nil
	}
	return BadRequest{codeactions.OffVocabulary(what, word, choices)}
}
