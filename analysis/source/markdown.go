package source

import "strings"

// EscapeMarkdown is [Printable] for text that must stay text within a line of Markdown.
func EscapeMarkdown(plain string) string {
	plain = Printable(plain)
	var escaped strings.Builder
	for i := range len(plain) {
		c := plain[i]
		// Escapes show in some editors, so an underscore within a word, which means nothing, is spared.
		withinWord := i > 0 && i+1 < len(plain) && IsAlphanumeric(plain[i-1]) && IsAlphanumeric(plain[i+1])
		autolink := c == ':' && strings.HasPrefix(plain[i:], "://") || c == '.' && strings.HasSuffix(plain[:i], "www")
		if strings.IndexByte("\\`*[]<>&|~$@", c) >= 0 || c == '_' && !withinWord || autolink {
			escaped.WriteByte('\\')
		}
		escaped.WriteByte(c)
	}
	return escaped.String()
}

// CodeSpan writes any text as inline code.
func CodeSpan(text string) string {
	text = Printable(text)
	fence, padding := "`", ""
	for strings.Contains(text, fence) {
		fence, padding = fence+"`", " "
	}
	return fence + padding + text + padding + fence
}
