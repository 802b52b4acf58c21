package codeactions

import (
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/source"
)

func (e *headerEditor) setTags(tags []string) bool {
	holds := func() bool {
		entry := e.ours(plan.KeyTags)
		return entry != nil && entry.Kind == header.List && sameSet(values(entry.Children), tags)
	}
	if len(tags) == 0 {
		// Another tool's tags would show through, unless an empty list overrides them.
		if top := header.Find(e.header.Entries, plan.KeyTags); top == nil || e.agent {
			return e.unset(plan.KeyTags)
		}
	}
	if holds() {
		return true
	}
	e.unfoldBlock()
	entry := e.ours(plan.KeyTags)
	switch {
	case entry != nil && entry.Kind == header.List && !entry.Flow && len(tags) > 0:
		e.editBlockList(tags)
	case entry != nil && entry.Flow && strings.Contains(entry.Span.In(e.text), " #"):
		return false // a comment between the items would be lost
	default:
		written := make([]string, len(tags))
		for i, tag := range tags {
			written[i] = e.spelling(entry, tag)
		}
		e.write(plan.KeyTags, "["+strings.Join(written, ", ")+"]")
	}
	return holds()
}

// spelling writes a tag as the list already does, or in the style of its first item.
func (e *headerEditor) spelling(list *header.Entry, tag string) string {
	if list == nil || len(list.Children) == 0 {
		return listItem(tag, "")
	}
	if i := slices.Index(values(list.Children), tag); i >= 0 && list.Flow {
		return list.Children[i].Span.In(e.text)
	}
	return listItem(tag, list.Children[0].Span.In(e.text))
}

// editBlockList adds and removes whole lines, which leaves the other items and their comments be.
func (e *headerEditor) editBlockList(tags []string) {
	for _, tag := range tags {
		list := e.ours(plan.KeyTags)
		if list == nil || len(list.Children) == 0 || slices.Contains(values(list.Children), tag) {
			continue
		}
		at := source.LineAt(e.text, list.Span.Start).Start
		for _, item := range list.Children {
			if item.Value < tag {
				at = source.NextLine(e.text, item.Span.End)
			}
		}
		e.replace(source.At(at), e.lines(e.indentOf(list.Span)+"- "+e.spelling(list, tag)))
	}
	if list := e.ours(plan.KeyTags); list != nil {
		for _, item := range slices.Backward(list.Children) {
			if !slices.Contains(tags, item.Value) {
				e.removeItem(item)
			}
		}
	}
}

func values(items []header.Entry) []string {
	values := make([]string, len(items))
	for i, item := range items {
		values[i] = item.Value
	}
	return values
}

func sameSet(a, b []string) bool {
	set := func(list []string) []string { return slices.Compact(slices.Sorted(slices.Values(list))) }
	return slices.Equal(set(a), set(b))
}
