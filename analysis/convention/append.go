package convention

import (
	"errors"

	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/source"
)

// Append is the edit to end a text with a block. It fails where the block would not be seen.
func Append(text, block string) (edit.Replace, error) {
	o, err := outline.Parse(text+"\n\n# probe", header.Parse(text).Span.End)
	if err == nil && len(o.HeadingsIn(source.Span{Start: len(text), End: len(o.Text)})) == 0 {
		err = errors.New("the file ends inside a code block or a comment; close that first")
	}
	return edit.Block(text, source.Span{End: len(text)}, block), err
}
