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
	if plain = source.Printable(plain); !m.client.markdown {
		return plain
	}
	var escaped strings.Builder
	for i := range len(plain) {
		c := plain[i]
		// Escapes show in some editors, so an underscore within a word, which means nothing, is spared.
		withinWord := i > 0 && i+1 < len(plain) && isWordByte(plain[i-1]) && isWordByte(plain[i+1])
		autolink := c == ':' && strings.HasPrefix(plain[i:], "://") || c == '.' && strings.HasSuffix(plain[:i], "www")
		if strings.IndexByte("\\`*[]<>&|~$@", c) >= 0 || c == '_' && !withinWord || autolink {
			escaped.WriteByte('\\')
		}
		escaped.WriteByte(c)
	}
	return escaped.String()
}

func isWordByte(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' }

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
