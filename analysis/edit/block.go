package edit

import (
	"strings"

	"planls/analysis/source"
)

// Block is the edit to end a part of a text with a block of lines, set off by blank lines.
// The block has no final line break, so a file that lacks one stays that way.
func Block(text string, within source.Span, block string) Replace {
	content := within.Trim(text)
	if content.Empty() || content.In(text) == source.BOM {
		return Insert(source.LineAt(text, within.Start).Start, block+"\n")
	}
	end := source.LineAt(text, content.End).End
	if next := source.NextLine(text, end); next < len(text) && strings.TrimSpace(source.LineAt(text, next).In(text)) != "" {
		block += "\n"
	}
	return Insert(end, "\n\n"+block)
}

// RemoveLine is the edit to delete the line that holds an offset.
func RemoveLine(text string, offset int) Replace {
	return Replace{Span: source.WholeLines(text, source.At(offset))}
}
