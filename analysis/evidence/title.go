package evidence

import (
	"math/bits"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/source"
)

// fillers are the words that any title or commit subject may have.
var fillers = source.WordSet(`plan implementation implement design spec the and for with from into add new fix feat update support
	phase task step part improve improvement improvements refactor feature`)

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// stems returns the first letters of each telling word, so that "parser" and "parses" agree.
// A number goes with the word before it, as in "phase 7" and "PAY-12".
func stems(text string) (stems []string) {
	words := words(text)
	for i, word := range words {
		switch isNumber := strings.Trim(word, "0123456789") == ""; {
		case isNumber && i > 0:
			stems = append(stems, strings.TrimSuffix(words[i-1], "s")+word)
		case !isNumber && !fillers[word]:
			if stem, ok := stemOf(word); ok {
				stems = append(stems, stem)
			}
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// stemOf takes five letters, and nothing of a word as short as "of" or "по". In Chinese,
// Japanese and Korean, two characters say as much.
func stemOf(word string) (stem string, telling bool) {
	letters := []rune(strings.TrimSuffix(word, "s"))
	if len(letters) > 0 && (source.IsUnspaced(letters[0]) || unicode.Is(unicode.Hangul, letters[0])) {
		return string(letters[:min(len(letters), 2)]), true
	}
	return string(letters[:min(len(letters), 5)]), utf8.RuneCountInString(word) > 2
}

// signature sets one bit for each stem. Texts whose signatures share few bits share few words.
func signature(stems []string) (bits uint64) {
	for _, stem := range stems {
		bits |= 1 << (KeyOf(stem) % 61)
	}
	return bits
}

// A title is one of a plan's titles, ready to be compared with many commits.
type title struct {
	stems     []string
	signature uint64
	least     int // how many of them make an echo: half, leaving out numbers
}

// titles returns the plan's heading and the name of its file, without the day.
func (p Plan) titles() (titles []title) {
	name := strings.TrimLeft(path.Base(p.Path), "0123456789-_")
	name, _, _ = strings.Cut(name, ".")
	for _, text := range []string{p.Title, name} {
		stems, numbered := stems(text), 0
		for _, stem := range stems {
			if classes[stem[len(stem)-1]] == digit {
				numbered++
			}
		}
		titles = append(titles, title{stems, signature(stems), (len(stems) - numbered + 1) / 2})
	}
	return titles
}

// echo counts the title's words in a subject. It is 0 unless they are half of the title, and for a
// commit that only writes the plan down.
func (t title) echo(c *Commit) (shared int) {
	if common := bits.OnesCount64(t.signature & c.Signature); common == 0 || common+len(t.stems)-bits.OnesCount64(t.signature) < t.least {
		return 0
	}
	for _, stem := range stems(c.Subject) {
		if slices.Contains(t.stems, stem) {
			shared++
		}
	}
	aboutPlans := func(word string) bool { return planningWords[word] && !slices.Contains(t.stems, word) }
	if shared < t.least || slices.ContainsFunc(words(c.Subject), aboutPlans) {
		return 0
	}
	return shared
}

var (
	planningWords = source.WordSet("plan plans planning design spec roadmap proposal revert")
	recordWords   = source.WordSet("review verdict results report notes log findings research analysis summary retrospective walkthrough")
)

// isRecord reports whether a title is that of a review, a log or the like, which names code that is
// just landing and asks for nothing: "Wave 5 CI results", but not "Add an audit log".
func isRecord(title string) bool {
	words := words(title)
	return len(words) > 0 && recordWords[words[len(words)-1]] && !slices.Contains(words, "plan") && !fillers[words[0]]
}
