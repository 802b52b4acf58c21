package read

import (
	"strings"

	"planls/analysis/header"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// readKeys takes the references in other tools' header keys. A key is read as a label, so
// parent_plan and dependsOn give their values a role. In any other, only a path or a link counts.
func readKeys(p *plan.Parsed) {
	for _, entry := range p.Doc.Header.Entries {
		stored := p.Stored.Field(entry.Key)
		if entry.Key == plan.Block || entry.Kind == header.Mapping || stored.Ours() && stored.At.Span() == entry.Span {
			continue
		}
		role := roleOfLabel(p, entry.Key, true)
		if entry.Key == plan.KeyParent && p.Stored.Field(plan.KeyParent).Ours() {
			role = plan.Mentioned
		}
		readKeyValue(p, entry, role, role != plan.Mentioned || entry.Key == plan.KeyParent || entry.Key == plan.KeySupersededBy)
	}
}

func readKeyValue(p *plan.Parsed, entry header.Entry, role plan.Role, holdsID bool) {
	text := p.Doc.Text
	if name, ok := markedName(text, entry.Span); ok { // YAML takes [[a]] for a list in a list
		addRef(p, name, role)
		return
	}
	for _, item := range entry.Children {
		if item.Kind != header.Mapping {
			readKeyValue(p, item, role, holdsID)
		}
	}
	written := strings.TrimSpace(entry.Value)
	n := strings.Index(entry.Span.In(text), written)
	if entry.Kind != header.Scalar || n < 0 || saysNone(written) && !strings.HasPrefix(written, "[[") && !naming.IsMarkdown(written) {
		return
	}
	value := source.Span{Start: entry.Span.Start + n, End: entry.Span.Start + n + len(written)}
	if name, ok := markedName(text, value); ok {
		addRef(p, name, role)
		return
	}
	if _, destination, isLink := strings.Cut(written, "]("); isLink {
		value.Start, written = value.End-len(destination), strings.TrimSuffix(destination, ")")
	}
	for _, remark := range [...]string{".md#", ".md ", ".md,"} {
		if n := strings.Index(written, remark); n >= 0 {
			written = written[:n+len(".md")]
		}
	}
	if !naming.IsMarkdown(written) {
		written, _, _ = strings.Cut(written, " (")
	}
	value.End = value.Start + len(written)
	if (holdsID || naming.IsMarkdown(written)) && !strings.Contains(written, "://") {
		addRef(p, value, role).Numbered = isNumber(written) && len(written) <= 4 || strings.HasPrefix(written, "plan ") && isNumber(written[len("plan "):])
	}
}
