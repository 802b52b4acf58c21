package ops

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/corpus"
	"planls/corpus/disk"
	"planls/corpus/git"
)

// Why asks for the plans behind a file, one of its lines, or a symbol.
type Why struct {
	Path   string // absolute; with a symbol, any file or folder of the repository
	Line   int    // from 1; 0 for the whole file
	Symbol string
}

// A Cause is a plan behind some code.
type Cause struct {
	*lineage.Node
	Reason string // such as "introduced it in a1b2c3d Add the cache"
}

// Ask runs git, and lists the plans, the one that wrote the line or introduced the code first.
func (q Why) Ask(ctx context.Context, s *Snapshot) ([]Cause, error) {
	r, err := q.repository(s)
	if err != nil || len(r.Plans) == 0 {
		return nil, err
	}
	h, judged, err := s.Examine(ctx, r, nil)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Env.Abbreviate(r.Top), err)
	}
	code, blamed, err := q.identify(ctx, r.Top, s.Env.Home, h)
	if err != nil {
		return nil, err
	}
	var causes []Cause
	for _, cause := range evidence.Why(h, judged, code, blamed) {
		if cause.Reason == evidence.WroteLine && q.Symbol != "" {
			cause.Reason = "wrote its definition"
		}
		reason := string(cause.Reason)
		if cause.Commit != nil {
			reason += " in " + cause.Commit.Oneline()
		}
		causes = append(causes, Cause{r.Plans[cause.Plan], reason})
	}
	return causes, nil
}

// Candidates lists the plans of the code's repository.
func (q Why) Candidates(s *Snapshot) []*lineage.Node {
	r, _ := q.repository(s) // Ask reports it
	return r.Plans
}

func (q Why) repository(s *Snapshot) (corpus.Repository, error) {
	top := git.Top(q.Path, s.Env.Home)
	if top == "" {
		return corpus.Repository{}, fmt.Errorf("%s is not in a git repository", s.Env.Abbreviate(q.Path))
	}
	all := s.Repositories(s.Graph().Plans())
	if i := slices.IndexFunc(all, func(r corpus.Repository) bool { return disk.RealPath(r.Top) == disk.RealPath(top) }); i >= 0 {
		return all[i], nil
	}
	return corpus.Repository{}, nil
}

// identify names the code as the history does, and finds the commit of the line in question.
func (q Why) identify(ctx context.Context, top, home string, h *evidence.History) (code evidence.Name, blamed string, err error) {
	if q.Symbol != "" {
		// A file's bare name is taken for the file, and cache.Evict for Evict.
		if file := h.Trace(evidence.Name{Text: q.Symbol, Kind: evidence.Path}); file.Path != "" && len(h.Match(q.Symbol)) == 1 {
			return evidence.Name{Text: file.Path, Kind: evidence.Path}, "", nil
		}
		code.Text = strings.TrimSuffix(q.Symbol[strings.LastIndexAny(q.Symbol, ".:#")+1:], "()")
		if h.Trace(code).Known {
			return code, "", nil
		}
		// The history holds no plain word, such as "evict".
		if at, found := git.Definition(ctx, top, code.Text); found {
			blamed, _ = git.Blame(ctx, top, at.Path, at.Line)
		}
		return code, blamed, nil
	}
	code = evidence.Name{Text: relative(git.Top(q.Path, home), q.Path), Kind: evidence.Path}
	if file := h.File(code.Text); q.Line > 0 && file != nil && file.Exists() {
		if blamed, err = git.Blame(ctx, top, code.Text, q.Line); err != nil {
			err = fmt.Errorf("line %d of %s: %w", q.Line, filepath.Base(q.Path), err)
		}
	}
	return code, blamed, err
}

func relative(top, path string) string { return corpus.Repository{Top: top}.Relative(path) }
