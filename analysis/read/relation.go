package read

import (
	"slices"
	"strings"

	"planls/analysis/plan"
)

// A plan relates itself to another in one of two ways. A clause is words for the plan itself and
// then a verb: "This plan is a direct follow-up to". A label is a clause or a noun phrase: "Previous
// billing plan". Any word that is not understood spoils either, which is how "does not depend on"
// and "Related design" come to say nothing.

// cutClause reads the subject and verb that a text opens with, and returns their end.
func cutClause(text string) (v verb, end int, named bool) {
	skipping, previous := false, ""
	for word, at := range eachWord(text) {
		if skipping { // "This plan adds refunds and builds on"
			skipping = word != "and"
			if word == "that" || word == "which" || word == "not" {
				break
			}
			continue
		}
		if v, end := cutVerb(text, word, at); v.role != plan.Mentioned {
			return v, end, named
		}
		switch {
		case slices.Contains(subjectWords, word), slices.Contains(wordsForItself, word), isNumber(word):
			named = named || word == "this" || word == "it"
		case previous == "this" && isNext(text, at, wordsForItself): // this rollout plan
		case named && word != "not":
			skipping = true
		default:
			return verb{}, 0, false
		}
		previous = word
	}
	return verb{}, 0, false
}

// cutVerb reads the verb that starts with a word, through to its link.
func cutVerb(text, head string, end int) (verb, int) {
	if !relationSieve.mayOpen(head) {
		return verb{}, 0
	}
	v := verbs[head]
	next, after := nextWord(text, end)
	for joined := head + next; next != ""; joined += next {
		longer, ok := verbs[joined]
		if !ok {
			break
		}
		v, end = longer, after
		next, after = nextWord(text, end)
	}
	if v.links == "-" {
		if slices.Contains(reversingWords, next) {
			return verb{}, 0
		}
		return v, end
	}
	if isNumber(next) { // "Phase 2 of"
		next, after = nextWord(text, after)
	}
	for link := range strings.FieldsSeq(v.links) {
		if link == next {
			return v, after
		}
	}
	return verb{}, 0
}

// labelRole is what a label or a key says of its value. Near the top, "Source" and "Plan" are enough.
func labelRole(label string, nearTop bool) plan.Role {
	if !relationSieve.mayHold(label) {
		return plan.Mentioned
	}
	if role := roleInCJK(label); role != plan.Mentioned {
		return role
	}
	label, aside, _ := strings.Cut(label, "(")
	words := splitWords(label)
	if len(words) == 0 || hasAny(words, mentionWords) || marksMention(splitWords(aside)) {
		return plan.Mentioned
	}
	if v, end, _ := cutClause(label); v.role != plan.Mentioned {
		rest := splitWords(label[end:])
		if v.role == plan.Replaced && (slices.Contains(rest, "of") || hasAny(rest, wordsForAPart)) {
			return plan.Parent
		} else if addNothing(rest) {
			return v.role
		}
	}
	last := words[len(words)-1]
	if last == "of" { // "Parent of" names a child
		return plan.Mentioned
	}
	for _, noun := range nouns {
		if !hasAny(words, noun.words) {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			return slices.Contains(noun.words, word) || noun.role == plan.Implemented && (word == "source" || strings.HasPrefix(word, "ref"))
		})
		describesPlan := noun.role == plan.Parent && len(others) <= 4 && slices.Contains(documentWords, last) && !marksMention(others)
		describesSpec := noun.role == plan.Implemented && nearTop && len(others) <= 2 && (last == "spec" || last == "design")
		if addNothing(others) || describesPlan || describesSpec {
			return noun.role
		}
	}
	switch {
	case words[0] == "source" && (addNothing(words[1:]) || last == "truth") && (nearTop || last == "plan"):
		return plan.Implemented
	case nearTop && len(words) == 1 && (last == "plan" || last == "roadmap"):
		return plan.Required
	}
	return plan.Mentioned
}

func addNothing(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool {
		return !slices.Contains(fillerWords, word) && !slices.Contains(documentWords, word)
	})
}

func marksMention(words []string) bool {
	return hasAny(words, mentionWords) || slices.Contains(words, "reference")
}
