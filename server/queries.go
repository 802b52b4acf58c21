package server

import (
	"cmp"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"planls/analysis/agenda"
	"planls/analysis/search"
	"planls/corpus/ops"
)

// reach is the part of a request's params that asks for all the user's projects.
type reach struct {
	All bool `json:"all"`
}

// view looks from the workspace's folders. Projects that it adds are followed from then on.
func (r *request) view(asked reach) (ops.View, error) {
	if asked.All {
		if err := r.await((*ops.Snapshot).Settled); err != nil { // the transcripts name them
			return ops.View{}, err
		}
		if r.corpus.AddOtherProjects() {
			r.corpus.Start()
			r.Changed(nil)
		}
	}
	err := r.await(ops.Complete)
	return ops.ViewFrom(r.snapshot(), asked.All, r.folders...), err
}

type nextGroups struct {
	Groups []groupRows `json:"groups"`
}

type groupRows struct {
	Name  agenda.Group `json:"name"`
	Title string       `json:"title"`
	Plans []row        `json:"plans"`
}

func (r *request) next(params *reach) (*nextGroups, error) {
	view, err := r.view(*params)
	if err != nil {
		return nil, err
	}
	result := &nextGroups{}
	parts, _ := view.Next(view.Plans())
	for _, part := range parts {
		result.Groups = append(result.Groups, groupRows{part.Group, part.Group.Title(), r.rows(part.Plans)})
	}
	return result, nil
}

type searchParams struct {
	reach
	Query string `json:"query"`
	Limit uint32 `json:"limit"`
}

type hitRow struct {
	row
	Snippet string `json:"snippet"`
	Match   struct {
		URI  uri.URI `json:"uri"`
		Line int     `json:"line"`
	} `json:"match"`
}

func (r *request) search(params *searchParams) ([]hitRow, error) {
	const usualLimit = 50
	query, err := search.Parse(params.Query)
	if errors.Is(err, search.ErrEmpty) {
		return nil, nil
	} else if err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	view, err := r.view(params.reach)
	if err != nil {
		return nil, err
	}
	// Typing in a plan need not wait for the search, and the next keystroke can cancel it.
	var hits []ops.Hit
	err = r.aside(func() (err error) {
		hits, _, err = view.Search(r, ops.Readable(view.Plans()), query, int(cmp.Or(params.Limit, usualLimit)))
		return err
	})
	if err != nil {
		return nil, err
	}
	rows := make([]hitRow, len(hits))
	for i, hit := range hits {
		rows[i] = hitRow{row: r.rowOf(hit.Row), Snippet: hit.Snippet.Text}
		rows[i].Match.URI, rows[i].Match.Line = r.uriOf(hit.Snippet.Path), hit.Snippet.Line
	}
	return rows, nil
}
