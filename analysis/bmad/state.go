package bmad

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

var (
	// synonyms maps older words, and those of the newer spec files, to a story's.
	synonyms = map[string]string{"drafted": "ready-for-dev", "contexted": "in-progress", "in-review": "review", "ready-for-review": "review"}
	meanings = map[string]status.Status{
		"backlog": status.NotStarted, "draft": status.NotStarted, "approved": status.NotStarted, "ready": status.NotStarted,
		"ready-for-dev": status.NotStarted, "in-progress": status.Partial, "review": status.Partial,
		"done": status.Complete, "superseded": status.Superseded,
	}
	stateWord = source.Pattern(`(?i)ready for \w+|in (?:progress|review)|[a-z][a-z_-]*`)
)

// A record is one place that holds a story's state. The zero value is none.
type record struct {
	doc  *plan.Document
	span source.Span // of the word
	word string      // in the sprint's spelling
}

func recordIn(doc *plan.Document, value source.Span) record {
	m := stateWord().FindStringIndex(value.In(doc.Text))
	if m == nil {
		return record{}
	}
	span := source.Span{Start: value.Start + m[0], End: value.Start + m[1]}
	word := strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(span.In(doc.Text)), " ", "-"), "_", "-")
	return record{doc, span, cmp.Or(synonyms[word], word)}
}

// recordAt reads a key's value, or the status among its own keys.
func recordAt(doc *plan.Document, entry *header.Entry) record {
	if entry != nil && entry.Kind == header.Mapping {
		entry = header.Find(entry.Children, "status")
	}
	if entry == nil || entry.Kind != header.Scalar {
		return record{}
	}
	return recordIn(doc, entry.Span)
}

func (r record) status() status.Status {
	return cmp.Or(meanings[r.word], status.Said(strings.ReplaceAll(r.word, "-", " ")))
}

// ownRecord looks in the header, below the title, and under a Status heading as older stories have.
func ownRecord(doc *plan.Document) record {
	o := doc.Outline
	if entry := header.Find(doc.Header.Entries, "status"); entry != nil {
		return recordAt(doc, entry)
	}
	if label, ok := read.FindStatusLine(o, o.Above(1)); ok {
		return recordIn(doc, label.Value)
	}
	if h, ok := section(doc, "Status"); ok {
		return recordIn(doc, source.Span{Start: h.Text.Start + strings.IndexAny(h.Text.In(doc.Text), "sS") + len("Status"), End: h.Section.End})
	}
	return record{}
}

// readSprint finds the story's key. A project may have several status files, beside its stories or above.
func (s *story) readSprint(files plan.Files) {
	dirs := []string{filepath.Dir(s.Path)}
	if filepath.Base(dirs[0]) == "stories" {
		dirs = append(dirs, filepath.Dir(dirs[0]))
	}
	for _, dir := range dirs { // before any listing, which would make the story depend on all the others
		s.findKey(filepath.Join(dir, "sprint-status.yaml"), files)
	}
	for _, dir := range dirs {
		if s.sprint.doc != nil {
			return
		}
		for _, name := range files.Names(dir) {
			if strings.HasPrefix(name, "sprint-status") && strings.HasSuffix(name, ".yaml") {
				s.findKey(filepath.Join(dir, name), files)
			}
		}
	}
}

// parsed holds the last version of each status file, which all the stories of a sprint read.
var parsed sync.Map

func sprintAt(path string, files plan.Files) *plan.Document {
	text, readable := files.Text(path)
	if last, ok := parsed.Load(path); ok && readable && last.(*plan.Document).Text == text {
		return last.(*plan.Document)
	}
	doc := read.YAML(path, files)
	if doc != nil {
		parsed.Store(path, doc)
	}
	return doc
}

func (s *story) findKey(path string, files plan.Files) {
	doc, key := sprintAt(path, files), strings.TrimSuffix(filepath.Base(s.Path), ".md")
	if doc == nil || s.sprint.doc != nil {
		return
	}
	if s.tracked = true; len(doc.Header.Problems) > 0 {
		s.broken = doc
	}
	stories := header.Under(doc.Header.Entries, "development_status")
	if s.sprint = recordAt(doc, header.Find(stories, key)); s.sprint.doc == nil {
		return
	}
	// A fault that spares a story's own key is reported once, at the first story.
	isStory := func(e header.Entry) bool {
		return recordAt(doc, &e).doc != nil && isStoryName(e.Key) && files.Exists(filepath.Join(filepath.Dir(s.Path), e.Key+".md"))
	}
	if s.broken = nil; len(doc.Header.Problems) > 0 {
		if first := slices.IndexFunc(stories, isStory); first < 0 || stories[first].Key == key {
			s.broken = doc
		}
	}
}

// declare follows the sprint's record, which is the one that BMAD reads. Either outranks the
// boxes: a story in review has them all ticked.
func (s *story) declare() {
	at := s.TitleAt
	if s.own.doc != nil {
		at = s.Range(s.own.span)
	}
	for _, signal := range [...]plan.Signal{{Status: s.own.status(), From: plan.FromStatusLine}, {Status: s.sprint.status(), From: plan.FromSprint}} {
		if signal.At = at; signal.Status != "" {
			s.Declared, s.Measured.Status = signal, ""
		}
	}
}

// set is the edit that changes one record's word, and leaves the YAML's comments and order alone.
func (r record) set(word string) edit.Edit {
	return edit.Replace{Path: r.doc.Path, Span: r.span, Text: word}
}

func (s *story) checkState(r *check.Report) {
	check.StateFile(r, s.Plan, s.broken)
	own, sprint := s.own.word, s.sprint.word
	switch {
	case !s.tracked && isStoryName(filepath.Base(s.Path)) && strings.Contains(s.Path, "implementation-artifacts"):
		r.For(check.MissingStateFile).AddAt(s.TitleAt, "there is no sprint-status.yaml, so only this file says how far the story is")
	case own == "" && sprint == "":
		r.For(check.MissingStateFile).AddAt(s.TitleAt, "this story has no Status line, and the sprint does not list it")
	case own == "" || sprint == "" || own == sprint:
	case s.own.status() != s.sprint.status() || s.own.status() == status.Partial:
		file := filepath.Base(s.sprint.doc.Path)
		r.For(check.StateDisagrees).Add(s.own.span, "this story says '%s', but %s says '%s'", own, file, sprint).
			See(s.sprint.doc.Locate(s.sprint.span), "the sprint's record").
			Fix(edit.Offer("Set this story to "+sprint, s.own.set(sprint)), edit.Offer("Set "+source.Printable(file)+" to "+own, s.sprint.set(own)))
	}
}

// Set implements [convention.Setter]. It changes both records or neither. BMAD has no word for
// superseded that its scripts accept.
func (s *story) Set(to convention.Setting, _ plan.Files) (edits []edit.Edit, _ error) {
	word := map[status.Status]string{status.NotStarted: "ready-for-dev", status.Partial: "in-progress", status.Complete: "done"}[to.Status]
	for _, r := range [...]record{s.own, s.sprint} {
		if to.Status == status.Partial && r.status() == status.Partial {
			word = r.word // a story in review stays there
		}
	}
	for _, r := range [...]record{s.own, s.sprint} {
		if word != "" && r.doc != nil && r.word != word {
			edits = append(edits, r.set(word))
		}
	}
	return edits, nil
}
