package suggest

import (
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// headerAround reports whether an offset is in the header, or in one that is being typed and does
// not read as one yet, and says where its keys begin.
func headerAround(doc *plan.Document, offset int) (top int, within bool) {
	h, text := doc.Header, doc.Text
	if h.Present && !h.Unclosed() {
		return h.Inside.Start, h.Inside.Contains(offset)
	}
	opener := source.LineAt(text, source.Span{Start: h.Span.Start, End: len(text)}.Trim(text).Start)
	top = source.NextLine(text, opener.End)
	if strings.TrimSpace(opener.In(text)) != "---" || offset < top || top == opener.End {
		return top, false
	}
	for line := range strings.Lines(text[top:source.LineAt(text, offset).Start]) {
		if key, _, isKey := strings.Cut(line, ":"); line[0] != ' ' && !strings.HasPrefix(line, "- ") && (!isKey || strings.ContainsAny(key, " #*")) {
			return top, false
		}
	}
	return top, true
}

// inHeader goes by lines and indentation, since a header that is being typed is seldom valid.
func inHeader(n *analysis.Open, top, offset int) Suggestions {
	text := n.Doc.Text
	line := source.LineAt(text, offset)
	before := strings.TrimLeft(text[line.Start:offset], " \t")
	typed := source.Span{Start: offset - len(before), End: offset}
	owners := enclosingKeys(text, top, typed.Start, strings.HasPrefix(before, "-"))
	inBlock := len(owners) > 0 && owners[len(owners)-1] == plan.Block

	key, value, hasValue := strings.Cut(before, ":")
	if rest, _, isKey := strings.Cut(text[offset:line.End], ":"); isKey && !hasValue && !strings.Contains(rest, " ") && before != "" {
		typed.End = len(text) - len(strings.TrimLeft(text[offset+len(rest)+1:], " ")) // the rest of a key that is being retyped
	}
	switch {
	case strings.HasPrefix(before, "- ") && inBlock && owners[0] == plan.KeyTags:
		return values(n, plan.KeyTags, source.Span{Start: typed.Start + 2, End: offset})
	case hasValue && (inBlock && len(owners) == 1 || len(owners) == 0 && n.Stored.Field(key).Ours()):
		found := values(n, key, source.Span{Start: offset - len(strings.TrimLeft(value, " ")), End: offset})
		if value == "" {
			found.Prefix = " "
		}
		return found
	case hasValue:
	case inBlock && len(owners) == 1:
		return Suggestions{Span: typed, Choices: missingKeys(n.Node), Continues: true}
	case typed.Start == line.Start && !n.Stored.HasBlock:
		block := plan.Choice{Value: plan.Block + ":" + source.Ending(text) + "  ", Label: plan.Block + ":", Detail: "Holds the plan's status, intent, tags and parent."}
		return Suggestions{Span: typed, Choices: []plan.Choice{block}, Continues: true}
	}
	return Suggestions{}
}

// enclosingKeys lists the keys that the text at an offset is indented under, innermost first.
// A list's items may stand at the same depth as its key.
func enclosingKeys(text string, top, offset int, isItem bool) (keys []string) {
	start := source.LineAt(text, offset).Start
	indent := offset - start
	if isItem {
		indent++
	}
	for _, line := range slices.Backward(strings.Split(text[top:start], "\n")) {
		content := strings.TrimLeft(line, " \t")
		key, _, ok := strings.Cut(content, ":")
		if depth := len(line) - len(content); ok && depth < indent && content[0] != '#' && content[0] != '-' {
			keys, indent = append(keys, key), depth
		}
	}
	return keys
}

func missingKeys(n *lineage.Node) (choices []plan.Choice) {
	for _, key := range plan.Keys {
		if field := n.Stored.Field(key); (field.Key == "" || field.Foreign) && !plan.IsBookkeeping(key) {
			choices = append(choices, plan.Choice{Value: key + ": ", Label: key, Detail: plan.KeyMeaning(key)})
		}
	}
	return choices
}

// values suggests what follows a key. The span is what has been typed of it.
func values(n *analysis.Open, key string, typed source.Span) Suggestions {
	text := n.Doc.Text
	if key == plan.KeyTags {
		typed.Start += strings.LastIndexAny(typed.In(text), "[, ") + 1
	}
	typed.Start = typed.End - len(strings.TrimLeft(typed.In(text), `"'`))
	found := Suggestions{Span: typed}
	found.Span.End += strings.IndexAny(text[typed.End:]+"\n", " ,]\"'\r\n")

	var plans []*lineage.Node
	switch query := typed.In(text); key {
	case plan.KeyStatus:
		found.Choices = Statuses()
	case plan.KeyIntent:
		found.Choices = Intents()
	case plan.KeyPinned, plan.KeyRoot:
		found.Choices = []plan.Choice{{Value: "true", Detail: plan.KeyMeaning(key)}}
	case plan.KeyProject:
		found.Choices = Projects(n.Peers())
	case plan.KeyTags:
		found.Choices = slices.DeleteFunc(Tags(n.Peers()), func(tag plan.Choice) bool { return n.Stored.HasTag(tag.Value) })
	case plan.KeyParent:
		plans, found.Searched = Parents(n.Node, query, mostPlans), true
	case plan.KeySupersededBy:
		others := slices.DeleteFunc(n.Peers(), func(other *lineage.Node) bool { return other == n.Node })
		plans, found.Searched = Search(others, query, mostPlans), true
	}
	for _, other := range plans {
		id := n.IDFor(other)
		found.Choices = append(found.Choices, plan.Choice{Value: id, Label: other.Label(), Detail: id + " · " + string(other.Status().Status)})
	}
	return found
}
