package hosts

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"planls/analysis/source"
)

// A style is how a settings file is laid out at some depth, for what is added there to follow.
type style struct {
	newline string // the line ending and indentation at this depth; empty where all is on one line
	step    string // one more level of indentation
}

func styleOf(settings string) style {
	step := ""
	for line := range strings.Lines(settings) {
		if rest := strings.TrimLeft(line, " \t"); step == "" && strings.HasPrefix(rest, `"`) {
			step = line[:len(line)-len(rest)]
		}
	}
	return style{source.Ending(settings), cmp.Or(step, "  ")}
}

// within is the style of the items in a container.
func (s style) within(container *hujson.Value) style {
	items := itemsOf(container)
	if len(items) == 0 {
		return s.deeper()
	}
	lead := string(*items[len(items)-1].lead())
	s.newline = ""
	if strings.Contains(lead, "\n") {
		line := lead[strings.LastIndexByte(lead, '\n')+1:]
		s.newline = source.Ending(lead) + line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	}
	return s
}

func (s style) deeper() style {
	if s.newline != "" {
		s.newline += s.step
	}
	return s
}

// layOut replaces all the space in an item.
func (s style) layOut(i item) {
	*i.lead(), i.value.AfterExtra = hujson.Extra(s.newline), nil
	if i.name != nil {
		i.value.BeforeExtra = nil
		if s.newline != "" {
			i.value.BeforeExtra = hujson.Extra(" ")
		}
	}
	for _, inner := range itemsOf(i.value) {
		s.deeper().layOut(inner)
		*closing(i.value) = hujson.Extra(s.newline)
	}
}

// add puts an item last in a container, after any comment that ends it.
func (s style) add(container *hujson.Value, added item) {
	s.within(container).layOut(added)
	items, end := itemsOf(container), closing(container)
	comments := bytes.TrimRight(*end, space)
	if len(comments) > 0 && len(*added.lead()) == 0 {
		comments = *end // a comment may need its line ending
	}
	*added.lead(), *end = slices.Concat(comments, *added.lead()), (*end)[len(comments):]
	if len(items) == 0 {
		*end = hujson.Extra(s.newline)
	} else if hasTrailingComma := items[len(items)-1].value.AfterExtra != nil; hasTrailingComma {
		added.value.AfterExtra = hujson.Extra{}
	}
	switch container := container.Value.(type) {
	case *hujson.Object:
		container.Members = append(container.Members, hujson.ObjectMember{Name: *added.name, Value: *added.value})
	case *hujson.Array:
		container.Elements = append(container.Elements, *added.value)
	}
}
