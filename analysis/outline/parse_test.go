package outline_test

import (
	"strings"
	"testing"

	"planls/analysis/outline"
)

func TestNoBreakSpacesAfterMarks(t *testing.T) {
	o, err := outline.Parse(strings.ReplaceAll("#_Title\n\n1._[x]_One\n2. [ ] Two\n\n-_[ ] Three\n  -_[x] Four\n", "_", "\u00a0"), 0)
	if err != nil {
		t.Fatal(err)
	}
	var read []string
	for _, h := range o.Headings {
		read = append(read, o.In(h.Text))
	}
	for _, box := range o.Boxes {
		read = append(read, o.In(box.Span)+" "+o.In(box.Text))
	}
	if got := strings.Join(read, ", "); got != "Title, [x] One, [ ] Two, [ ] Three, [x] Four" {
		t.Errorf("read %q", got)
	}
}

func TestACommentAboveTheHeaderIsKept(t *testing.T) {
	const head = "<!--a-->\n---\nkey: 1\n---\n"
	o, err := outline.Parse(head+"# Title\n", len(head))
	if err != nil || len(o.Comments) != 1 || o.In(o.Comments[0]) != "a" {
		t.Errorf("the comments are %v (%v)", o.Comments, err)
	}
}
