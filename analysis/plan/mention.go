package plan

import (
	"iter"
	"strings"

	"planls/analysis/source"
)

// A Key is a hash of a name that ignores ASCII letter case. Keys stand in for words so that
// closed plans stay small and caches hold no conversation text.
type Key uint64

// KeyOf hashes a name with FNV-1a. Keys are cached on disk, so the hash must be stable.
func KeyOf(name string) Key {
	key := Key(14695981039346656037)
	for i := range len(name) {
		c := name[i]
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		key = (key ^ Key(c)) * 1099511628211
	}
	return key
}

// A Mention is a word that may be the id of a plan.
type Mention struct {
	Key   Key
	Exact bool // it is written as a file name
}

// Mentions lists the words of a text that may name a plan, in order and without repeats.
func Mentions(text string) []Mention {
	var mentions []Mention
	seen := map[Mention]bool{}
	for word, exact := range Names(text, source.Span{End: len(text)}) {
		if m := (Mention{KeyOf(word.In(text)), exact}); !seen[m] {
			seen[m] = true
			mentions = append(mentions, m)
		}
	}
	return mentions
}

var joinsWords = [256]bool{'-': true, '_': true, '.': true}

// Names yields the words within a span that look like ids: those joined by hyphens or
// underscores, and any word written as a Markdown file's name, for which exact is true.
func Names(text string, within source.Span) iter.Seq2[source.Span, bool] {
	return func(yield func(word source.Span, exact bool) bool) {
		text := text[:within.End]
		for i := within.Start; i < len(text); i++ {
			if !joinsWords[text[i]] || i == within.Start || !source.IsAlphanumeric(text[i-1]) {
				continue
			}
			word := source.At(i)
			for word.Start > within.Start && source.IsAlphanumeric(text[word.Start-1]) {
				word.Start--
			}
			for word.End+1 < len(text) && (text[word.End] == '-' || text[word.End] == '_') && source.IsAlphanumeric(text[word.End+1]) {
				for word.End++; word.End < len(text) && source.IsAlphanumeric(text[word.End]); {
					word.End++
				}
			}
			extension := extensionAt(text[word.End:])
			if (word.End > i || extension != "") && !yield(word, extension != "") {
				return
			}
			i = word.End + len(extension)
		}
	}
}

func extensionAt(text string) string {
	for _, extension := range [...]string{".plan.md", ".md"} {
		if rest, ok := strings.CutPrefix(text, extension); ok && (rest == "" || !source.IsAlphanumeric(rest[0])) {
			return extension
		}
	}
	return ""
}
