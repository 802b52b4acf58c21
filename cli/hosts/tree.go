package hosts

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// A settings file is edited as a syntax tree that keeps every byte, comments included.

const space = " \t\r\n"

// parse takes a blank text for an empty object.
func parse(settings string) (hujson.Value, error) {
	const mostBrackets = 100_000 // the parser recurses without limit
	if strings.TrimSpace(settings) == "" {
		settings = "{}\n"
	}
	if strings.Count(settings, "[")+strings.Count(settings, "{") > mostBrackets {
		return hujson.Value{}, errors.New("it is too large for a settings file")
	}
	root, err := hujson.Parse([]byte(settings))
	if err != nil {
		return root, errors.New("it is not valid JSON: " + strings.TrimPrefix(err.Error(), "hujson: "))
	}
	return root, nil
}

// text is a string's content, and empty for any other value.
func text(v hujson.Value) string {
	if literal, ok := v.Value.(hujson.Literal); ok && literal.Kind() == '"' {
		return literal.String()
	}
	return ""
}

// An item is a member of an object, or an element of a list, which has no name.
type item struct{ name, value *hujson.Value }

// lead is the space and comments before the item.
func (i item) lead() *hujson.Extra {
	if i.name != nil {
		return &i.name.BeforeExtra
	}
	return &i.value.BeforeExtra
}

func itemsOf(v *hujson.Value) (items []item) {
	switch container := v.Value.(type) {
	case *hujson.Object:
		for i := range container.Members {
			items = append(items, item{&container.Members[i].Name, &container.Members[i].Value})
		}
	case *hujson.Array:
		for i := range container.Elements {
			items = append(items, item{value: &container.Elements[i]})
		}
	}
	return items
}

// member finds a key's value, or nil. Of two, the last counts, as it does for the hosts.
func member(v *hujson.Value, key string) *hujson.Value {
	if v == nil {
		return nil
	}
	for _, item := range slices.Backward(itemsOf(v)) {
		if item.name != nil && text(*item.name) == key {
			return item.value
		}
	}
	return nil
}

// closing is the space and comments before the closing bracket of an object or a list.
func closing(v *hujson.Value) *hujson.Extra {
	if object, ok := v.Value.(*hujson.Object); ok {
		return &object.AfterExtra
	}
	return &v.Value.(*hujson.Array).AfterExtra
}

// closeUp puts the brackets of an empty container together, unless a comment stands between them.
func closeUp(v *hujson.Value) {
	if len(bytes.Trim(*closing(v), space)) == 0 {
		*closing(v) = nil
	}
}

// removeItem keeps any comments before the item, and a trailing comma only if there was one.
func removeItem(v *hujson.Value, i int) {
	items := itemsOf(v)
	next := closing(v)
	if i+1 < len(items) {
		next = items[i+1].lead()
	} else if i > 0 {
		previous := items[i-1].value
		if hasTrailingComma := items[i].value.AfterExtra != nil; hasTrailingComma {
			previous.AfterExtra = append(hujson.Extra{}, previous.AfterExtra...)
		} else {
			*items[i].lead(), previous.AfterExtra = slices.Concat(previous.AfterExtra, *items[i].lead()), nil
		}
	}
	kept := bytes.TrimRight(*items[i].lead(), space)
	if len(kept) > 0 && !bytes.ContainsRune(*next, '\n') {
		kept = *items[i].lead() // a comment may need its line ending
	}
	*next = slices.Concat(kept, *next)
	if object, ok := v.Value.(*hujson.Object); ok {
		object.Members = slices.Delete(object.Members, i, i+1)
	} else {
		list := v.Value.(*hujson.Array)
		list.Elements = slices.Delete(list.Elements, i, i+1)
	}
}
