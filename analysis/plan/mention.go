package plan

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
