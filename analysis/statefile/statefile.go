// Package statefile is .planls-state.json, which holds the block's fields for plans that never gain
// frontmatter. It is sorted, with one value on each line, so that git can merge it:
//
//	{
//	  "version": 1,
//	  "plans": {
//	    ".planning/search/task_plan.md": {
//	      "intent": "abandoned"
//	    }
//	  }
//	}
package statefile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"planls/analysis/naming"
	"planls/analysis/source"
)

// Name is the file's name, at a project's root or in the user's data folder.
const Name = ".planls-state.json"

// Version is the format that this program reads and writes.
const Version = 1

// A File is a parsed state file. The zero value is one that does not exist yet.
type File struct {
	content
	scheme *naming.Scheme
	root   string
	byName map[string][]string // the keys of the plans that have each name
}

type content struct {
	Version int              `json:"version"`
	Plans   map[string]Entry `json:"plans"`  // by the leading file's path, from the root if there is one
	Unknown jsontext.Value   `json:",embed"` //nolint:staticcheck // it keeps the keys that we do not know
}

// An Entry is what a user has set for one plan. Its keys are those of the block.
type Entry struct {
	Title        string         `json:"title,omitempty"` // only where the next task reuses the file
	Status       string         `json:"status,omitempty"`
	Pinned       bool           `json:"pinned,omitzero"`
	Intent       string         `json:"intent,omitempty"`
	Tags         []string       `json:"tags,omitzero"`
	Parent       string         `json:"parent,omitempty"`
	Project      *string        `json:"project,omitzero"` // "" says that it has none
	SupersededBy string         `json:"superseded_by,omitempty"`
	Root         bool           `json:"root,omitzero"`
	Unknown      jsontext.Value `json:",embed"` //nolint:staticcheck // likewise
}

// Parse reads the state file of a project, or with an empty root the user's own.
func Parse(text, root string, scheme *naming.Scheme) (*File, error) {
	f := &File{content{Version: Version, Plans: map[string]Entry{}}, scheme, root, map[string][]string{}}
	if text = strings.TrimPrefix(text, source.BOM); strings.TrimSpace(text) == "" {
		return f, nil
	}
	if strings.Contains("\n"+text, "\n<<<<<<<") {
		return nil, errors.New("it has merge conflict markers; resolve them")
	}
	var format struct {
		Version int `json:"version"`
	}
	switch err := json.Unmarshal([]byte(text), &format); {
	case err != nil:
		return nil, invalid(text, err)
	case format.Version > Version:
		return nil, fmt.Errorf("it is of version %d, and this planls knows only version %d; upgrade planls", format.Version, Version)
	case format.Version != Version:
		return nil, fmt.Errorf(`it lacks "version": %d`, Version)
	}
	if err := json.Unmarshal([]byte(text), &f.content); err != nil {
		return nil, invalid(text, err)
	}
	if f.Plans == nil { // it was null
		f.Plans = map[string]Entry{}
	}
	for key := range f.Plans {
		if key == "" || key != f.keyOf(f.pathOf(key)) {
			return nil, fmt.Errorf(`'%s' is not a path in the form "plans/export.md"`, source.Printable(key))
		}
		name := f.nameAt(f.pathOf(key))
		f.byName[name] = append(f.byName[name], key)
	}
	return f, nil
}

func invalid(text string, err error) error {
	line := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("line %d has the wrong kind of value", line(wrong.ByteOffset))
	} else if malformed, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("line %d is not valid JSON: %s", line(malformed.ByteOffset), source.Printable(malformed.Err.Error()))
	}
	return err
}

// Text writes the file, or returns "" if it holds nothing.
func (f *File) Text() (string, error) {
	if len(f.Plans) == 0 && len(f.Unknown) == 0 {
		return "", nil
	}
	text, err := json.Marshal(f.content, json.Deterministic(true), jsontext.WithIndent("  "))
	return string(text) + "\n", err
}
