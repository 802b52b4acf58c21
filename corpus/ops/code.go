package ops

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/git"
)

// CodeAt finds the source path or the symbol at an offset. Between backticks any word may be a symbol.
func CodeAt(doc *plan.Document, offset int) (evidence.Mention, bool) {
	for _, m := range evidence.Mentions(doc.Outline) {
		whole := m.Span
		if rest := doc.Text[whole.End:]; m.Line > 0 {
			whole.End += len(rest) - len(strings.TrimLeft(rest, ":#L0123456789"))
		}
		if m.Kind != evidence.Subject && whole.Touches(source.At(offset)) {
			return m, true
		}
	}
	line := source.LineAt(doc.Text, offset)
	inWord := func(r rune) bool { return r == '_' || source.IsAlphanumeric(r) }
	before := strings.TrimRightFunc(doc.Text[line.Start:offset], inWord)
	word := source.Span{Start: line.Start + len(before), End: len(doc.Text) - len(strings.TrimLeftFunc(doc.Text[offset:], inWord))}
	const shortest = 3
	return evidence.Mention{Name: evidence.Name{Text: word.In(doc.Text)}, Span: word}, word.End-word.Start >= shortest && strings.Count(before, "`")%2 == 1
}

// Code is what became of a name in a plan.
type Code struct {
	evidence.Trace
	File   string // absolute; empty if it is nowhere today
	Line   int    // from 1; 0 for the whole file
	Spelt  string // the file as seen from the repository
	Absent bool   // the history was asked, and it is nowhere today
}

// FindCode looks for a name in a plan's project. For a symbol it runs git.
func FindCode(ctx context.Context, s *Snapshot, n *lineage.Node, m evidence.Mention) (c Code) {
	const patience = 3 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	project, top, h := cmp.Or(n.Root, filepath.FromSlash(n.Trace().Dir), n.Evidence().Top), n.Evidence().Top, s.History(n)
	if project == "" {
		return c
	}
	if h != nil {
		c.Trace = h.Trace(m.Name)
	}
	try := func(folder, path string, line int) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, filepath.FromSlash(path))
		}
		spelt := relative(cmp.Or(top, project), path)
		if c.File == "" && folder != "" && spelt != "" && s.Scope().Guard().With(cmp.Or(top, project)).Exists(path) {
			c.File, c.Line, c.Spelt = path, line, spelt
		}
	}
	if m.Kind == evidence.Path {
		try(project, m.Text, m.Line)
		// Of several files with the name, the history's choice would be a guess.
		if h != nil && c.Path != "" && existing(h, m.Text) <= 1 {
			try(top, c.Path, m.Line)
		}
		try(top, m.Text, m.Line)
		if c.File == "" && c.Path != "" && existing(h, m.Text) > 1 {
			return Code{}
		}
	} else if top = cmp.Or(top, git.Top(project, s.Env.Home)); top != "" {
		if at, found := git.Definition(ctx, top, m.Text); found {
			try(top, at.Path, at.Line)
		}
	}
	c.Absent = c.File == "" && h != nil && ctx.Err() == nil
	return c
}

// existing counts the files of today that a written path may mean.
func existing(h *evidence.History, written string) int {
	return len(slices.DeleteFunc(h.Match(written), func(f *evidence.File) bool { return !f.Exists() }))
}

// Missing gives the first place, outside code blocks, of each of a plan's new names that never came.
func Missing(n *lineage.Node, doc *plan.Document) (places []source.Span) {
	unmarked := map[string]bool{}
	for _, name := range n.Evidence().Missing {
		unmarked[name] = true
	}
	if len(unmarked) == 0 {
		return nil
	}
	for _, m := range evidence.Mentions(doc.Outline) {
		if unmarked[m.Text] && !m.Fenced {
			unmarked[m.Text], places = false, append(places, m.Span)
		}
	}
	return places
}
