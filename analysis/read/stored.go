package read

import (
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

func readStored(p *plan.Parsed) {
	h := p.Doc.Header
	p.Stored.HasBlock = header.Find(h.Entries, plan.Block) != nil
	p.CursorName = strings.Clone(h.Text("name"))
	fields := make([]plan.Field, 0, 11)
	for _, key := range plan.Keys {
		entry, foreign := plan.Locate(h, key, p.Agent)
		if entry == nil || foreign && !foreignMeansTheSame(key, entry.Value) {
			continue
		}
		if key == plan.KeyParent && entry == header.Find(h.Entries, key) && (naming.IsMarkdown(entry.Value) || strings.Contains(entry.Span.In(p.Doc.Text), "[")) {
			foreign = true // pentimento writes only ids
		}
		field := plan.Field{Key: key, Value: strings.Clone(strings.TrimSpace(entry.Value)), At: p.Range(entry.Span), Foreign: foreign}
		field.Blank = entry.Value == "" && strings.ContainsAny(entry.Span.In(p.Doc.Text), `"'`)
		if key == plan.KeyTags {
			readTags(p, entry)
		} else if entry.Kind != header.Scalar {
			field.Value = strings.Clone(entry.Span.In(p.Doc.Text))
		}
		fields = append(fields, field)
	}
	p.Stored.Fields = slices.Clone(fields)
}

// foreignMeansTheSame reports whether another tool's key can be taken as if it were ours.
// Its status is otherwise read as a declaration, and its pin says nothing about a status.
func foreignMeansTheSame(key, value string) bool {
	switch key {
	case plan.KeyStatus:
		return status.Status(strings.ToLower(value)) == status.Superseded
	case plan.KeyIntent:
		return status.Intent(strings.ToLower(value)).Valid()
	}
	return key != plan.KeyPinned && key != plan.KeyRoot && !plan.IsBookkeeping(key)
}

func readTags(p *plan.Parsed, entry *header.Entry) {
	add := func(name string, at source.Span) {
		if name = strings.TrimSpace(name); name != "" {
			p.Stored.Tags = append(p.Stored.Tags, plan.Tag{Name: strings.Clone(name), At: p.Range(at)})
		}
	}
	for _, item := range entry.Children {
		add(item.Value, item.Span)
	}
	// Without its brackets the list is one value, which pentimento splits at commas.
	at := source.At(entry.Span.Start)
	for name := range strings.SplitSeq(strings.Trim(entry.Value, "[]"), ",") {
		if n := strings.Index(p.Doc.Text[at.End:entry.Span.End], name); n >= 0 {
			at = source.Span{Start: at.End + n, End: at.End + n + len(name)}
		}
		add(name, at.Trim(p.Doc.Text))
	}
}
