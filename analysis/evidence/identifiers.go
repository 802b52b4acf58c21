package evidence

import (
	"iter"
	"slices"
)

// Shorter names, and plain words such as "router", turn up by chance.
const minIdentifier, maxIdentifier = 6, 80

const (
	lower = 1 << iota
	upper
	digit
	underscore
)

var classes = func() (table [256]uint8) {
	for c := range byte(26) {
		table['a'+c], table['A'+c], table['0'+c%10] = lower, upper, digit
	}
	table['_'] = underscore
	return table
}()

// Identifiers yields the start and end of each name in camel or snake case, such as parseFile,
// HTTPServer or MAX_SIZE. Plans and source files are read by this one rule, in any language.
func Identifiers[T string | []byte](text T) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for end := 0; end < len(text); end++ {
			if classes[text[end]]&(upper|underscore) == 0 {
				continue // most words have neither, and it is faster not to look for their ends
			}
			start := end
			for start > 0 && classes[text[start-1]] != 0 {
				start--
			}
			for end < len(text) && classes[text[end]] != 0 {
				end++
			}
			if n := end - start; n >= minIdentifier && n <= maxIdentifier && isCompound(text[start:end]) && !yield(start, end) {
				return
			}
		}
	}
}

func isCompound[T string | []byte](word T) bool {
	if classes[word[0]] == digit {
		return false
	}
	for i := 1; i < len(word)-1; i++ {
		before, here, after := classes[word[i-1]], classes[word[i]], classes[word[i+1]]
		if here == underscore && before != underscore && after != underscore || here == upper && (before == lower || after == lower && before != underscore) {
			return true
		}
	}
	return false
}

// A Key stands for an identifier. With 40 bits, one look-up in a million errs among a million names.
type Key uint64

const commitBits = 24

// KeyOf hashes an identifier with FNV-1a, which is the same in every process.
func KeyOf[T string | []byte](name T) Key {
	hash := uint64(14695981039346656037)
	for i := range len(name) {
		hash = (hash ^ uint64(name[i])) * 1099511628211
	}
	return Key((hash ^ hash<<commitBits) >> commitBits)
}

// A NameTable says which commit first held each identifier. It is sorted, and an entry is a [Key]
// and then the commit's place in the history, so it is searched as it is stored.
type NameTable []uint64

func placeIn(entry uint64) int { return int(entry % (1 << commitBits)) }

// First returns the place of the commit that first held an identifier.
func (t NameTable) First(name string) (commit int, ok bool) {
	key := uint64(KeyOf(name))
	i, _ := slices.BinarySearch(t, key<<commitBits)
	if i == len(t) || t[i]>>commitBits != key {
		return 0, false
	}
	return placeIn(t[i]), true
}

// Merge returns a table of the entries for the first keep commits, and of further sightings.
func (t NameTable) Merge(keep int, sightings ...map[Key]int32) NameTable {
	merged := slices.DeleteFunc(slices.Clone(t), func(entry uint64) bool { return placeIn(entry) >= keep })
	for _, seen := range sightings {
		merged = slices.Grow(merged, len(seen))
		for key, commit := range seen {
			merged = append(merged, uint64(key)<<commitBits|uint64(commit))
		}
	}
	slices.Sort(merged)
	return slices.CompactFunc(merged, func(a, b uint64) bool { return a>>commitBits == b>>commitBits })
}
