package buffer

import (
	"slices"
	"strings"

	"planls/analysis/source"
	"planls/codeactions"
)

// Rebase carries a change over from a buffer's text to its file's. The two may differ in the byte
// order mark, the line endings and the last line break, all of which the file must keep.
func Rebase(file *codeactions.FileChange, onDisk string) {
	if onDisk == file.Before || DigestOf(onDisk) != DigestOf(file.Before) {
		return // if it has changed in more, the write refuses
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
}
