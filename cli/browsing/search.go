package browsing

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/search"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/ops"
)

type hitRecord struct {
	format.PlanRecord
	Snippet     string `json:"snippet"`
	SnippetPath string `json:"snippet_path"`
	SnippetLine int    `json:"snippet_line"` // from 1
}

func searchCommand(a *app.App) *cobra.Command {
	const screenful = 10
	command := &cobra.Command{
		Use:               "search WORDS...",
		Short:             "Find the plans that have all the words, the best first",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	a.AllFlag(command)
	filter := a.FilterFlags(command)
	a.OutputFlags(command)
	limit := command.Flags().IntP("limit", "n", 0, fmt.Sprintf("show the best `N`; by default %d in a table, and otherwise all", screenful))
	command.RunE = func(command *cobra.Command, words []string) error {
		query, err := search.Parse(strings.Join(words, " "))
		switch {
		case err != nil:
			return app.Usage(err)
		case *limit < 0:
			return app.Usagef("--limit cannot be negative")
		case command.Flags().Changed("limit"):
		case a.Format == format.Table:
			*limit = screenful
		default:
			*limit = math.MaxInt
		}
		view, hits, more, err := find(command.Context(), a, filter, query, *limit)
		if err != nil {
			return err
		} else if a.Format != format.Table {
			return format.Records(a.Screen, a.Format, hits, func(hit ops.Hit) hitRecord {
				return hitRecord{format.RecordOf(hit.Row), hit.Snippet.Text, hit.Snippet.Path, hit.Snippet.Line + 1}
			})
		}
		printHits(a.Screen, view, query, hits, more)
		return nil
	}
	return command
}

// find asks git only about the repositories that have a hit, unless a filter may depend on its answers.
func find(ctx context.Context, a *app.App, filter *ops.Filter, query *search.Query, limit int) (view ops.View, hits []ops.Hit, more bool, err error) {
	w, err := a.Discover()
	if err != nil {
		return view, nil, false, err
	}
	a.ReadEverything(w)
	filtered := app.Narrows(filter)
	if filtered {
		a.Judge(w, w.Snapshot().Graph().Plans()...)
	}
	c := w.Snapshot()
	view = ops.ViewFrom(c, a.All, a.Env.Expand("."))
	if hits, more, err = view.Search(ctx, filter.Select(c, a.PlansIn(c)), query, limit); err != nil || filtered {
		return view, hits, more, err
	}
	found := make([]*lineage.Node, len(hits))
	for i, hit := range hits {
		found[i] = hit.Node
	}
	a.Judge(w, found...)
	for i, n := range found {
		hits[i].Row = ops.RowOf(w.Snapshot(), w.Snapshot().Graph().At(n.Path))
	}
	return view, hits, more, nil
}

func printHits(s *term.Screen, view ops.View, query *search.Query, hits []ops.Hit, more bool) {
	entries := make([]entry, len(hits))
	for i, hit := range hits {
		where := fmt.Sprint(hit.Snippet.Line+1, ": ")
		if hit.Snippet.Path != hit.Path {
			where = filepath.Base(hit.Snippet.Path) + ":" + where
		}
		entries[i] = entryOf(hit.Row, view, statusCell(s, hit.Node), planCell(hit.Row, "modified"))
		entries[i].detail = append(append(entries[i].detail, term.Dim.Cell(where)), highlighted(query, hit.Snippet.Text)...)
	}
	if layOut(s, entries).print(entries); len(hits) > 0 {
		s.PrintLines("")
	}
	count := source.Count(len(hits), "plan") + " found"
	if more {
		count = fmt.Sprintf("the best %d; --limit shows more", len(hits))
	}
	s.Sentence(term.Dim, count)
}

func highlighted(query *search.Query, text string) (cells []term.Cell) {
	at := 0
	for _, place := range query.Places(text) {
		cells = append(cells, term.Dim.Cell(text[at:place.Start]), term.Bold.With(term.Yellow).Cell(place.In(text)))
		at = place.End
	}
	return append(cells, term.Dim.Cell(text[at:]))
}
