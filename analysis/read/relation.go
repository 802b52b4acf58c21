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

// A verb gives its role to what follows one of its links. The link "-" stands for none.
type verb struct {
	role   plan.Role
	links  string
	direct bool // it is so common that the plan must come straight after it
}

// verbs has those of two words, such as "follow-up", written as one.
var verbs = func() map[string]verb {
	all := map[string]verb{}
	for heads, v := range map[string]verb{
		"part phase stage half slice milestone subplan child childplan teil partie parte":              {role: plan.Parent, links: "of von de"},
		"continuation extension sequel successor amendment addendum fortsetzung nachfolger suite":      {role: plan.Parent, links: "of to von zu de à"},
		"followup followon followupplan followupwork followsup followingup belongs":                    {role: plan.Parent, links: "to of on from for"},
		"builds building built based baut basiert":                                                     {role: plan.Parent, links: "on upon auf"},
		"derived derives split extracted carved spun spawned continued originates originated deferred": {role: plan.Parent, links: "from out off"},
		"continues continuing extends extending resumes amends revises succeeds picksup prolonge":      {role: plan.Parent, links: "-"},
		"follows completes finishes setzt":                                                             {role: plan.Parent, links: "-", direct: true},
		"supersedes supercedes superseding replaces obsoletes ersetzt remplace reemplaza substitui":    {role: plan.Replaced, links: "-"},
		"replacement rewrite": {role: plan.Replaced, links: "for of", direct: true},
		"implements implementing executes realizes realises implementiert implémente implementa": {role: plan.Implemented, links: "-"},
		"implementation implementationplan umsetzung":                                            {role: plan.Implemented, links: "of for von"},
		"implement execute": {role: plan.Implemented, links: "-", direct: true},
		"depends depend dependent relies abhängig hängt depende dépend": {role: plan.Required, links: "on upon von de"},
		"blocked":  {role: plan.Required, links: "by on"},
		"requires": {role: plan.Required, links: "-", direct: true},
	} {
		for head := range strings.FieldsSeq(heads) {
			all[head] = v
		}
	}
	return all
}()

var (
	subjectWords = strings.Fields(`this it we is are was a an the also now directly direct fully therefore first second third next last
		final new work effort phase part change feature implementation dieser dieses ist ein eine die ce fait este es`)
	// After a verb these turn it round: "continues in b.md" names a child.
	reversingWords = strings.Fields(`by in with as durch`)
	// These make a mention of what they stand near.
	mentionWords = strings.Fields(`related similar sibling pattern patterns template templates example examples style format
		convention conventions structure layout precedent inspiration unrelated cf not no unlike`)
	documentWords = strings.Fields(`plan plans doc docs document documents file files path link id design designs spec specs
		roadmap phase version audit proposal execplan`)
	designWords = strings.Fields(`design designs spec specs specification prd rfc requirements brainstorm spezifikation entwurf`)
	// These add nothing between a relation and its plan, or in a label.
	fillerWords = strings.Fields(`the a an our see at in from on of up where approved accepted completed finished existing technical
		detailed full feature product earlier previous prior original old parent master hard den dem der le el`)
)

// nouns give a role to a label whose other words add nothing. A parent's may describe the plan too.
var nouns = []struct {
	role  plan.Role
	words []string
}{
	{plan.Parent, strings.Fields(`parent parents master masterplan umbrella epic predecessor predecessors origin previous prev prior
		preceding earlier original main overall overarching base vorgänger vorgängerplan übergeordneter`)},
	{plan.Implemented, designWords},
	{plan.Required, strings.Fields(`dependency dependencies prerequisite prerequisites prereq prereqs voraussetzung abhängigkeiten`)},
}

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
		switch next, _ := nextWord(text, at); {
		case slices.Contains(subjectWords, word), slices.Contains(wordsForItself, word), isNumber(word):
			named = named || word == "this" || word == "it"
		case previous == "this" && slices.Contains(wordsForItself, next): // this rollout plan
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
		others := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			return slices.Contains(noun.words, word) || noun.role == plan.Implemented && (word == "source" || strings.HasPrefix(word, "ref"))
		})
		describesPlan := noun.role == plan.Parent && len(others) <= 4 && slices.Contains(documentWords, last) && !marksMention(others)
		describesSpec := noun.role == plan.Implemented && nearTop && len(others) <= 2 && (last == "spec" || last == "design")
		if hasAny(words, noun.words) && (addNothing(others) || describesPlan || describesSpec) {
			return noun.role
		}
	}
	switch {
	case words[0] == "source" && (addNothing(words[1:]) || last == "truth") && (nearTop || last == "plan"):
		return plan.Implemented
	case nearTop && len(words) == 1 && last == "plan":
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
