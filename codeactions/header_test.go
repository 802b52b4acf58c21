package codeactions_test

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/codeactions"
	"planls/internal/plantest"
)

// TestMain makes the default run the same every time. The command line may still say otherwise.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// A line of a generated file knows which key it stores, so the test need not trust the reader.
type line struct {
	key     string // empty for a line that no edit may touch
	text    string
	comment string
}

const scaffold = "(comes and goes with any key, but for its comment)"

func pick[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

// keyLines writes one of our keys in any of the ways that people do.
func keyLines(t *rapid.T, indent, key string) []line {
	comment := func() string { return pick(t, "", "", " # why", "   # a: 'b'") }
	quoted := func(value string) string { quote := pick(t, "", "", `"`, "'"); return quote + value + quote }
	head := indent + key + ":"
	if key != plan.KeyTags {
		value := quoted(map[string]string{"status": "partial", "intent": "queued", "pinned": "true", "parent": "计划-😀", "project": "shop"}[key])
		if indent == "" { // any other value would be another tool's
			return []line{{key, head + " " + value, comment()}}
		}
		return pick(t, []line{{key, head + pick(t, " ", "   ") + value, comment()}}, []line{{key, head, comment()}},
			[]line{{key, head, comment()}, {key, indent + "  " + value, comment()}})
	}
	dash := indent + pick(t, "", "  ") + "- "
	return pick(t,
		[]line{{key, head + " [" + quoted("auth") + pick(t, ",", ", ") + quoted("speed") + "]", comment()}},
		[]line{{key, head + pick(t, " []", " auth", " auth, speed", ""), comment()}},
		[]line{{key, head, comment()}, {key, dash + quoted("auth"), comment()}, {key, dash + quoted("speed"), comment()}},
		[]line{{key, head, ""}, {key, dash + "auth", ""}, {key, indent, "# between"}, {key, dash + "speed", ""}},
	)
}

var editedKeys = []string{plan.KeyStatus, plan.KeyIntent, plan.KeyPinned, plan.KeyParent, plan.KeyProject, plan.KeyTags}

func headerLines(t *rapid.T, agentFolder bool) []line {
	groups := [][]line{{{text: "title: 'Café: 😀'"}}}
	for _, foreign := range []string{
		"# a comment", "", "owner:   \"me\"  ", "overview: one: bad line", "todos:\n  - id: a\n    status: pending",
		"notes: |\n  status: none\n  ---\n  more", "meta: {parent: x, tags: [y]}",
	} {
		if pick(t, false, true) {
			groups = append(groups, []line{{text: foreign}})
		}
	}
	block, indent := []line{{scaffold, "pentimento:", pick(t, "", " # ours")}}, pick(t, "  ", "    ", " ")
	for _, key := range rapid.Permutation(editedKeys).Draw(t, "keys") {
		switch pick(t, "absent", "block", "block", "top") {
		case "block":
			block = append(append(block, pick(t, nil, nil, []line{{scaffold, indent, "# about " + key}}, []line{{text: indent + "x_" + key + ": 1"}})...), keyLines(t, indent, key)...)
		case "top":
			lines := keyLines(t, "", key)
			for i := range lines {
				if !agentFolder { // a project's own key
					lines[i].key = ""
				}
			}
			groups = append(groups, lines)
		}
	}
	if len(block) > 1 || pick(t, false, true) {
		groups = append(groups, block)
	}
	fence := []line{{key: scaffold, text: "---"}}
	return slices.Concat(fence, groups[0], slices.Concat(rapid.Permutation(groups[1:]).Draw(t, "order")...), fence)
}

func anyEdit(t *rapid.T) edit.Edit {
	key := pick(t, editedKeys...)
	switch {
	case pick(t, false, false, true):
		return edit.Unset{Key: key}
	case key == plan.KeyTags:
		return edit.Tags(rapid.SliceOfDistinct(rapid.SampledFrom([]string{"auth", "speed", "a/b", "1.0", "null", "zoo"}), rapid.ID).Draw(t, "tags"))
	case key == plan.KeyStatus:
		return edit.Set{Key: key, Value: pick(t, "complete", "partial")}
	case key == plan.KeyIntent:
		return edit.Set{Key: key, Value: pick(t, "active", "queued")}
	}
	return edit.Set{Key: key, Value: pick(t, "true", "", "a: b", "it's", `"x"`, "a #b", "null", "[x]", "- x", "é😀", `a\b`, rapid.StringOf(rapid.RuneFrom([]rune(" #:-"), unicode.L, unicode.P, unicode.S, unicode.Zs)).Draw(t, "value"))}
}

func keyOf(w edit.Edit) string {
	switch w := w.(type) {
	case edit.Set:
		return w.Key
	case edit.Unset:
		return w.Key
	}
	return plan.KeyTags
}

func TestAnEditChangesOnlyItsKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		agentFolder, ending, mark := pick(t, false, true), pick(t, "\n", "\r\n"), pick(t, "", source.BOM)
		var lines []line
		if pick(t, true, true, true, false) {
			lines = headerLines(t, agentFolder)
		}
		lines = append(lines, pick(t, nil, []line{{text: "# Title\n\nstatus: prose\n\n---\n\n- [ ] Step"}})...)
		w := anyEdit(t)
		var written, kept []string
		for _, l := range lines {
			written = append(written, l.text+l.comment)
			if l.key == keyOf(w) || l.key == scaffold {
				kept = append(kept, strings.TrimSpace(l.comment))
			} else {
				kept = append(kept, strings.ReplaceAll(l.text+l.comment, "\n", ending))
			}
		}
		before := mark + strings.ReplaceAll(strings.Join(written, "\n")+pick(t, "", "\n"), "\n", ending)
		t.Logf("%#v on:\n%s", w, before)

		after, err := codeactions.EditHeader(before, agentFolder, w)
		if err != nil {
			t.Fatal(err)
		}
		t.Logf("gives:\n%s", after)
		checkEdit(t, before, after, agentFolder, w)
		rest, hasMark := strings.CutPrefix(after, mark)
		if !hasMark || strings.Contains(before, "\r") && strings.Count(after, "\r\n") != strings.Count(after, "\n") {
			t.Fatalf("the byte order mark or a line ending changed: %q", after)
		}
		for _, text := range kept {
			var found bool
			if _, rest, found = strings.Cut(rest, text); !found {
				t.Fatalf("%q is lost or has moved", text)
			}
		}
	})
}

// checkEdit holds for any text that the editor accepts.
func checkEdit(t rapid.TB, before, after string, agentFolder bool, w edit.Edit) {
	was, is := header.Parse(before), header.Parse(after)
	if !strings.HasSuffix(after, before[was.Span.End:]) || len(after)-is.Span.End != len(before)-was.Span.End {
		t.Fatalf("the body changed: %q", after)
	}
	others, othersNow := otherKeys(was.Entries, keyOf(w), agentFolder), otherKeys(is.Entries, keyOf(w), agentFolder)
	if !reflect.DeepEqual(others, othersNow) {
		t.Fatalf("other keys changed from %v to %v: %q", others, othersNow, after)
	}
	entry, foreign := plan.Locate(is, keyOf(w), agentFolder)
	stored := entry != nil && !foreign
	var readsBack bool
	switch w := w.(type) {
	case edit.Set:
		readsBack = stored && entry.Value == w.Value
	case edit.Unset:
		readsBack = !stored
	case edit.Tags:
		readsBack = entry == nil && len(w) == 0 || stored && len(w) <= len(entry.Children) &&
			!slices.ContainsFunc(entry.Children, func(item header.Entry) bool { return !slices.Contains(w, item.Value) })
	}
	if !readsBack {
		t.Fatalf("%#v reads back as %+v: %q", w, entry, after)
	}
	if again, err := codeactions.EditHeader(after, agentFolder, w); again != after {
		t.Fatalf("a second time, %q becomes %q (%v)", after, again, err)
	}
}

// otherKeys is what a header means, but for one of our keys.
func otherKeys(entries []header.Entry, edited string, agentFolder bool) map[string]any {
	values := map[string]any{}
	for _, entry := range entries {
		if entry.Key != plan.Block && (entry.Key != edited || !agentFolder) {
			values[entry.Key] = meaning(entry)
		}
	}
	if block := header.Find(entries, plan.Block); block != nil {
		for _, entry := range block.Children {
			if entry.Key != edited {
				values[plan.Block+"."+entry.Key] = meaning(entry)
			}
		}
	}
	return values
}

func meaning(entry header.Entry) []any {
	parts := []any{entry.Key, entry.Value}
	for _, child := range entry.Children {
		parts = append(parts, meaning(child))
	}
	return parts
}

func TestAnEditOfTooManyStepsIsRefused(t *testing.T) {
	text := "---\npentimento:\n" + strings.Repeat("  parent: a\n", 1000) + "---\n"
	if _, err := codeactions.EditHeader(text, false, edit.Unset{Key: plan.KeyParent}); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("the error is %v", err)
	}
}

func FuzzEditHeader(f *testing.F) {
	for i, text := range plantest.Markdown() {
		if h := header.Parse(text); h.Present {
			f.Add(text[:h.Span.End]+"# Title\n", i%2 == 0, uint8(i))
		}
	}
	edits := []edit.Edit{
		edit.Set{Key: plan.KeyStatus, Value: "complete"}, edit.Set{Key: plan.KeyParent, Value: "a: b"},
		edit.Unset{Key: plan.KeyStatus}, edit.Unset{Key: plan.KeyParent}, edit.Tags{"auth", "zoo"}, edit.Tags{},
	}
	f.Fuzz(func(t *testing.T, text string, agentFolder bool, choice uint8) {
		w := edits[int(choice)%len(edits)]
		if after, err := codeactions.EditHeader(text, agentFolder, w); err == nil {
			t.Logf("%#v on %q", w, text)
			checkEdit(t, text, after, agentFolder, w)
		}
	})
}
