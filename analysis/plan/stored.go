package plan

import (
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/status"
)

// Block is the top-level key under which a plan's own fields are stored.
const Block = "pentimento"

// The keys of the block.
const (
	KeyStatus       = "status"
	KeyPinned       = "pinned"
	KeyIntent       = "intent"
	KeyTags         = "tags"
	KeyParent       = "parent"
	KeyProject      = "project"
	KeyCreated      = "created"
	KeySupersededBy = "superseded_by"
	KeyRoot         = "root"
	KeyDerived      = "derived"
	KeyStarted      = "started"
)

// Keys lists the block's keys in the order they are written.
var Keys = []string{
	KeyStatus, KeyPinned, KeyIntent, KeyTags, KeyParent, KeyProject, KeyCreated, KeySupersededBy, KeyRoot, KeyDerived, KeyStarted,
}

var keyMeanings = map[string]string{
	KeyStatus:       "How far the plan has come. It follows the text, unless you set it.",
	KeyPinned:       "When true, the stored status stands whatever the text says.",
	KeyIntent:       "What you mean to do with the plan.",
	KeyTags:         "Lower-case labels to filter by.",
	KeyParent:       "The id of the plan that this one follows from.",
	KeyProject:      "The project that the plan belongs to.",
	KeyCreated:      "The day the plan was written, as YYYY-MM-DD.",
	KeySupersededBy: "The id of the plan that took this one's place.",
	KeyRoot:         "When true, no parent is derived from the text.",
	KeyDerived:      "The status as planls last derived it. While the two are equal, the status follows the text down as well as up.",
	KeyStarted:      "When the plan was written. It keeps the plan's place among its relatives once an edit has changed the file's time.",
}

// IsBookkeeping reports whether a key is planls' own note, which a user has no reason to write.
func IsBookkeeping(key string) bool { return key == KeyDerived || key == KeyStarted }

// KeyMeaning explains a key of the block in a sentence.
func KeyMeaning(key string) string { return keyMeanings[key] }

// Stored is what a plan's header holds, or the state file holds for it.
type Stored struct {
	HasBlock bool // the header has the block
	Fields   []Field
	Tags     []Tag // as written
}

// A Field is one stored key. The zero value stands for a key that is absent.
type Field struct {
	Key, Value string
	At         Location
	Foreign    bool // another tool's top-level key: read, but never checked or rewritten
	Blank      bool // written as "", which says "none" where a missing value says nothing
	InState    bool // kept in the state file; the plan's title stands in for its place
}

// HasStateEntry reports whether any field comes from the state file.
func (s *Stored) HasStateEntry() bool {
	return slices.ContainsFunc(s.Fields, func(field Field) bool { return field.InState })
}

// Field returns a stored key.
func (s *Stored) Field(key string) Field {
	for _, field := range s.Fields {
		if field.Key == key {
			return field
		}
	}
	return Field{}
}

// Ours reports whether the field has a value that is ours to check and rewrite.
func (f Field) Ours() bool { return f.Value != "" && !f.Foreign }

// Status is the stored status, in lower case if that makes it one of the vocabulary.
func (s *Stored) Status() status.Status { return fold[status.Status](s.Field(KeyStatus).Value) }

// Intent is the stored intent, in lower case if that makes it one of the vocabulary.
func (s *Stored) Intent() status.Intent { return fold[status.Intent](s.Field(KeyIntent).Value) }

func fold[W interface {
	~string
	Valid() bool
}](written string) W {
	if word := W(strings.ToLower(written)); word.Valid() {
		return word
	}
	return W(written)
}

// Pinned reports whether the stored status is pinned.
func (s *Stored) Pinned() bool { return isTrue(s.Field(KeyPinned).Value) }

// Recorded reports whether the stored status is only a record of what planls derived.
func (s *Stored) Recorded() bool {
	derived := status.Status(s.Field(KeyDerived).Value)
	return derived.Valid() && derived != status.Superseded && derived == s.Status() && !s.Pinned()
}

// Root reports whether the plan has opted out of a derived parent.
func (s *Stored) Root() bool { return isTrue(s.Field(KeyRoot).Value) }

func isTrue(value string) bool {
	return strings.EqualFold(value, "true") || strings.EqualFold(value, "yes")
}

// Locate finds where a key is stored: in the block, or else at the top level. A top-level key
// is foreign unless it is pentimento's legacy form, which only the agent folders hold.
func Locate(h *header.Header, key string, agentFolder bool) (entry *header.Entry, foreign bool) {
	if block := header.Find(h.Entries, Block); block != nil {
		if entry := header.Find(block.Children, key); entry != nil {
			return entry, false
		}
	}
	if entry = header.Find(h.Entries, key); entry == nil {
		return nil, false
	}
	switch key {
	case KeyStatus:
		return entry, !agentFolder || !status.Status(entry.Value).Valid()
	case KeyIntent:
		return entry, !agentFolder || !status.Intent(entry.Value).Valid()
	case KeySupersededBy, KeyRoot, KeyDerived, KeyStarted:
		return entry, true
	}
	return entry, !agentFolder
}

// A Choice is a value that a user may pick.
type Choice struct {
	Value  string
	Label  string // if it is not the value itself
	Detail string
}
