package search

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Pattern is a regular expression in any letter case. It gives the answers of package regexp, but
// runs that only where the words are that a match needs: for `retry.*budget`, on the lines with "budget".
type Pattern struct {
	*regexp.Regexp
	needs    [][]word // a match has one word of each; the first has the longest words
	isWord   bool     // the word that it needs is all of it
	lineWise bool     // a line can be tested without the rest of the text
}

// longestNeed bounds the cost of comparing a word.
const longestNeed = 40

// Compile reads a pattern in Go's syntax. An error quotes only what was written.
func Compile(written string) (*Pattern, error) {
	tree, err := syntax.Parse(written, syntax.Perl|syntax.FoldCase)
	if err != nil {
		return nil, err
	}
	p := &Pattern{lineWise: staysInLine(tree)}
	needs := needsOf(tree)
	slices.SortStableFunc(needs, func(a, b []string) int { return shortest(b) - shortest(a) })
	for _, choices := range needs {
		words := make([]word, len(choices))
		for i, text := range choices {
			words[i] = newWord(text)
		}
		p.needs = append(p.needs, words)
	}
	p.isWord = tree.Op == syntax.OpLiteral && tree.Flags&syntax.FoldCase != 0 && len(needs) == 1 && len(tree.Rune) <= longestNeed
	p.Regexp, err = regexp.Compile("(?i)" + written)
	return p, err
}

func shortest(texts []string) int {
	return len(slices.MinFunc(texts, func(a, b string) int { return len(a) - len(b) }))
}

// needsOf lists sets of texts, such that every match has one text of each set.
func needsOf(tree *syntax.Regexp) (needs [][]string) {
	switch tree.Op {
	case syntax.OpLiteral:
		// The replacement character also matches any invalid byte.
		if text := string(tree.Rune[:min(len(tree.Rune), longestNeed)]); !strings.ContainsRune(text, utf8.RuneError) {
			return [][]string{{text}}
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus, syntax.OpRepeat:
		if tree.Op == syntax.OpRepeat && tree.Min == 0 {
			return nil
		}
		for _, part := range tree.Sub {
			needs = append(needs, needsOf(part)...)
		}
	case syntax.OpAlternate:
		var choices []string
		for _, branch := range tree.Sub {
			ofBranch := needsOf(branch)
			if len(ofBranch) == 0 {
				return nil
			}
			choices = append(choices, slices.MaxFunc(ofBranch, func(a, b []string) int { return shortest(a) - shortest(b) })...)
		}
		return [][]string{choices}
	default:
	}
	return needs
}

// staysInLine reports whether a pattern can neither match a line feed nor ask for an end of the text.
func staysInLine(tree *syntax.Regexp) bool {
	switch tree.Op {
	case syntax.OpAnyChar, syntax.OpBeginText, syntax.OpEndText:
		return false
	case syntax.OpLiteral:
		return !slices.Contains(tree.Rune, '\n')
	case syntax.OpCharClass:
		for bounds := range slices.Chunk(tree.Rune, 2) {
			if bounds[0] <= '\n' && '\n' <= bounds[1] {
				return false
			}
		}
	default:
	}
	return !slices.ContainsFunc(tree.Sub, func(part *syntax.Regexp) bool { return !staysInLine(part) })
}

// Matches reports whether the pattern is found in a title, a line feed and a body.
func (p *Pattern) Matches(title, body string) bool {
	if p.lineWise {
		return p.matchesALine(title) || p.matchesALine(body)
	}
	whole := title + "\n" + body
	return p.mayMatch(whole) && p.MatchString(whole)
}

func (p *Pattern) hasItsNeeds(has func(word) bool) bool {
	return !slices.ContainsFunc(p.needs, func(choices []word) bool { return !slices.ContainsFunc(choices, has) })
}

func (p *Pattern) mayMatch(text string) bool {
	return p.hasItsNeeds(func(w word) bool { return w.isIn(text) })
}

func (p *Pattern) matchesALine(text string) bool {
	switch {
	case len(p.needs) == 0:
		return p.MatchString(text)
	case p.isWord:
		return p.mayMatch(text)
	}
	for _, w := range p.needs[0] {
		for line := range w.lines(text) {
			if p.mayMatch(line.In(text)) && p.MatchString(line.In(text)) {
				return true
			}
		}
	}
	return false
}
