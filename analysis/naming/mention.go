package naming

import (
	"iter"
	"strings"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// Mentions lists the words of a text that may name a plan, in order and without repeats.
func Mentions(text string) []plan.Mention {
	var mentions []plan.Mention
	seen := map[plan.Mention]bool{}
	for word, exact := range InText(text, source.Span{End: len(text)}) {
		if m := (plan.Mention{Key: plan.KeyOf(word.In(text)), Exact: exact}); !seen[m] {
			seen[m] = true
			mentions = append(mentions, m)
		}
	}
	return mentions
}

// InText yields the words within a span that look like ids: those joined by hyphens or
// underscores, and any word written as a Markdown file's name, for which exact is true.
func InText(text string, within source.Span) iter.Seq2[source.Span, bool] {
	return func(yield func(word source.Span, exact bool) bool) {
		for rest := within; ; {
			word, extension := nextID(text[:rest.End], rest.Start)
			if word.Empty() || !yield(word, extension != "") {
				return
			}
			rest.Start = word.End + len(extension)
		}
	}
}

var joinsWords = [256]bool{'-': true, '_': true, '.': true}

// nextID goes from one joining character to the next, since most words have none.
func nextID(text string, from int) (word source.Span, extension string) {
	for i := from + 1; i < len(text); i++ {
		if !joinsWords[text[i]] || !source.IsAlphanumeric(text[i-1]) {
			continue
		}
		word = source.At(i)
		for word.End+1 < len(text) && (text[word.End] == '-' || text[word.End] == '_') && source.IsAlphanumeric(text[word.End+1]) {
			for word.End++; word.End < len(text) && source.IsAlphanumeric(text[word.End]); {
				word.End++
			}
		}
		if extension = extensionAt(text[word.End:]); word.End > i || extension != "" {
			for word.Start > from && source.IsAlphanumeric(text[word.Start-1]) {
				word.Start--
			}
			return word, extension
		}
	}
	return source.Span{}, ""
}

func extensionAt(text string) string {
	for _, extension := range [...]string{".plan.md", ".md"} {
		if rest, ok := strings.CutPrefix(text, extension); ok && (rest == "" || !source.IsAlphanumeric(rest[0])) {
			return extension
		}
	}
	return ""
}
