package buffer

import (
	"strings"
	"testing"
)

func TestStates(t *testing.T) {
	// Each case opens a buffer and a file that hold "a". The file "-" is missing.
	for name, c := range map[string]struct {
		events string
		want   State
	}{
		"untouched":                       {"", InStep},
		"written outside":                 {"file=b", Behind},
		"removed":                         {"file=-", Behind},
		"removed and restored":            {"file=- file=a", InStep},
		"reloaded":                        {"file=b text=b", InStep},
		"reloaded too early":              {"file=b file=c text=b", Behind},
		"typed in":                        {"text=b", Edited},
		"typed in and undone":             {"text=b text=a", InStep},
		"saved":                           {"text=b file=b", InStep},
		"saved and undone":                {"text=b file=b text=a", Edited},
		"reloaded and undone":             {"file=b text=b text=a", Edited},
		"typed in while being saved":      {"text=b text=c file=b", Edited},
		"saved, then written outside":     {"text=b file=b file=c", Behind},
		"typed in, then written outside":  {"text=b file=c", Conflict},
		"typed in while behind":           {"file=b text=c", Conflict},
		"typed in while behind, undone":   {"file=b text=c text=a", Behind},
		"typed in and removed":            {"text=b file=-", Conflict},
		"the outside write is reverted":   {"text=b file=c file=a", Edited},
		"saved over an outside write":     {"text=b file=c file=b", InStep},
		"an undone edit is made outside":  {"text=b text=a file=b", Behind},
		"reloaded a text that was missed": {"file=c text=b clean", Behind},
	} {
		b := Open("a", DigestOf("a"))
		for event := range strings.FieldsSeq(c.events) {
			switch what, text, _ := strings.Cut(event, "="); {
			case what == "clean":
				b.MarkClean()
			case what == "text":
				b.SetText(text)
			case text == "-":
				b.SetFile(NoFile)
			default:
				b.SetFile(DigestOf(text))
			}
		}
		if got := b.State(); got != c.want {
			t.Errorf("%s: state %d, want %d", name, got, c.want)
		}
	}
}

func TestOpening(t *testing.T) {
	for _, c := range []struct {
		text string
		file Digest
		want State
	}{
		{"a\nb\n", DigestOf("a\nc\n"), Edited},
		{"", NoFile, Edited},
		{"a\nb\n\n", DigestOf("a\nb\n"), Edited},
		{"a\nb\n", DigestOf("a\nb"), InStep},
		{"a\r\nb\r\nc\r\n", DigestOf("a\r\nb\nc\r"), InStep},
		{"\uFEFFa\n", DigestOf("a\n"), InStep},
	} {
		if got := Open(c.text, c.file).State(); got != c.want {
			t.Errorf("%q: state %d, want %d", c.text, got, c.want)
		}
	}
}

func TestMapLines(t *testing.T) {
	lines := MapLines("title\ngone\nkept\nold\nlast", "new\r\nnewer\r\ntitle\r\nkept\r\nchanged\r\nlast\r\n")
	for line, want := range []int{2, -1, 3, -1, 5} {
		if got, found := lines.Find(line); found != (want >= 0) || found && got != want {
			t.Errorf("line %d is at %d, %t; want %d", line, got, found, want)
		}
	}
}
