package server

import (
	"strings"

	"go.lsp.dev/protocol"

	"planls/analysis/source"
)

// markup builds text in Markdown, or plainly for a client that shows none. Whatever comes from
// a plan goes through text, bold or link, and so stays text.
type markup struct {
	*server
	strings.Builder
}

func (m *markup) content() *protocol.MarkupContent {
	kind := protocol.MarkupKindPlainText
	if m.client.markdown {
		kind = protocol.MarkupKindMarkdown
	}
	return &protocol.MarkupContent{Kind: kind, Value: strings.TrimSpace(m.String())}
}

func (m *markup) paragraph(lines ...string) {
	separator := "\n"
	if m.client.markdown {
		separator = "  \n"
	}
	m.WriteString(strings.Join(lines, separator) + "\n\n")
}

func (m *markup) item(depth int, content string) {
	m.WriteString(strings.Repeat("  ", depth) + "- " + content + "\n")
}

func (m *markup) text(plain string) string {
	if !m.client.markdown {
		return source.Printable(plain)
	}
	return source.EscapeMarkdown(plain)
}

func (m *markup) bold(plain string) string {
	if !m.client.markdown {
		return m.text(plain)
	}
	return "**" + m.text(strings.TrimSpace(plain)) + "**"
}

func (m *markup) link(plain, path string) string {
	if !m.client.markdown {
		return m.text(plain)
	}
	return "[" + m.text(plain) + "](" + string(m.uriOf(path)) + ")"
}

// withoutLinks defuses the links and icons that VS Code finds even in messages and labels.
func withoutLinks(text string) string {
	return strings.NewReplacer("](", "]\u200b(", "$(", "$\u200b(").Replace(source.Printable(text))
}
