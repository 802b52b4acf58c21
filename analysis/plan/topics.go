package plan

import (
	"slices"
	"strings"
	"unicode"
)

// Topics are short hashes of a plan's tags and of the longer words in its title and name. They
// let thousands of plans be compared without touching their strings. Zero marks an unused place.
type Topics [12]uint16

// Shared counts the topics that two plans have in common.
func (t *Topics) Shared(other *Topics) (count int) {
	for _, topic := range t {
		if topic != 0 && slices.Contains(other[:], topic) {
			count++
		}
	}
	return count
}

// TopicsOf hashes the topics of a plan.
func TopicsOf(p *Plan) (all Topics) {
	const shortest = 4
	topics := all[:0]
	add := func(word string) {
		if topic := uint16(KeyOf(word)); len(topics) < len(all) && !slices.Contains(topics, topic) {
			topics = append(topics, topic)
		}
	}
	for _, tag := range p.Stored.Tags {
		add(tag.Name)
	}
	for _, text := range [...]string{p.Title, p.Name} {
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if len(word) >= shortest && !strings.EqualFold(word, "plan") {
				add(word)
			}
		}
	}
	return all
}
