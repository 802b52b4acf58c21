package server

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/convention"
	"planls/analysis/status"
	"planls/corpus/ops"
)

// plansArgument names one plan or several. As a result it says where they now are.
type plansArgument struct {
	URI  uri.URI   `json:"uri,omitzero"`
	URIs []uri.URI `json:"uris"`
}

// operate carries out an operation on all the named plans or on none. It is given as a function of their paths.
func (r *request) operate(named plansArgument, label string, on func(paths []string) ops.Preparation) (any, error) {
	if err := r.readyToChange(); err != nil {
		return nil, err
	}
	if named.URI != "" && !slices.Contains(named.URIs, named.URI) {
		named.URIs = slices.Insert(named.URIs, 0, named.URI)
	}
	if len(named.URIs) == 0 {
		return nil, errors.New("no plan was named")
	}
	paths := make([]string, len(named.URIs))
	for i, u := range named.URIs {
		n, err := r.existingPlan(u)
		if err != nil {
			return nil, err
		}
		paths[i] = n.Path
	}
	return r.changePlans(paths, label, on(paths))
}

func (r *request) changePlans(paths []string, label string, prepare ops.Preparation) (any, error) {
	change, err := prepare(r.snapshot())
	if err != nil {
		return nil, err
	}
	moved := map[string]string{}
	for _, file := range change {
		moved[file.Path] = file.MoveTo
	}
	var result plansArgument
	for _, path := range paths {
		result.URIs = append(result.URIs, r.uriOf(cmp.Or(moved[path], path)))
	}
	result.URI = result.URIs[0]
	if err := r.carryOut(label, change, fromCommand); err != nil {
		return nil, err
	}
	for _, warning := range ops.BrokenAttestations(change, func(path string) string { return path }) {
		r.showMessage(protocol.MessageTypeWarning, warning)
	}
	return result, nil
}

type setArgument struct {
	plansArgument
	Status       status.Status `json:"status"`
	Unpin        bool          `json:"unpin"`
	Intent       status.Intent `json:"intent"`
	Parent       string        `json:"parent"`
	ClearParent  bool          `json:"clearParent"`
	SupersededBy string        `json:"supersededBy"`
	Tags         *[]string     `json:"tags"`
	AddTags      []string      `json:"addTags"`
	RemoveTags   []string      `json:"removeTags"`
}

func (r *request) set(argument *setArgument) (any, error) {
	set := ops.Set{ParentID: nameOf(argument.Parent), SupersededByID: nameOf(argument.SupersededBy)}
	set.Status, set.Unpin, set.Intent, set.ClearParent = argument.Status, argument.Unpin, argument.Intent, argument.ClearParent
	set.AddTags, set.RemoveTags = ops.TypedTags(argument.AddTags), append(ops.TypedTags(argument.RemoveTags), argument.RemoveTags...)
	if argument.Tags != nil {
		set.ClearTags, set.AddTags = true, append(set.AddTags, ops.TypedTags(*argument.Tags)...)
	}
	return r.operate(argument.plansArgument, "Update plan", func(paths []string) ops.Preparation {
		set.Plans = paths
		return set.Prepare
	})
}

// nameOf turns a URI into a path, and leaves an id as it is.
func nameOf(uriOrID string) string {
	if u, err := uri.Parse(uriOrID); err == nil && strings.HasPrefix(uriOrID, "file:") {
		return cmp.Or(pathOf(u), uriOrID)
	}
	return uriOrID
}

type keepArgument struct {
	plansArgument
	Expiring bool `json:"expiring"`
}

func (r *request) keep(argument *keepArgument) (any, error) {
	if !argument.Expiring {
		return r.operate(argument.plansArgument, "Keep this plan", func(paths []string) ops.Preparation { return ops.Keep{Plans: paths}.Prepare })
	}
	if err := r.readyToChange(); err != nil {
		return nil, err
	}
	paths := ops.Paths(ops.Expiring(r.snapshot(), r.snapshot().Graph().Plans()))
	if len(paths) == 0 {
		return plansArgument{URIs: []uri.URI{}}, nil
	}
	return r.changePlans(paths, "Keep expiring plans", ops.Keep{Plans: paths}.Prepare)
}

func (r *request) archive(argument *plansArgument) (any, error) {
	return r.operate(*argument, "Archive plan", func(paths []string) ops.Preparation { return ops.Archive{Plans: paths}.Prepare })
}

type renameArgument struct {
	planArgument
	Name string `json:"name"`
}

func (r *request) renameTo(argument *renameArgument) (any, error) {
	return r.operate(plansArgument{URI: argument.URI}, "Rename plan", func(paths []string) ops.Preparation {
		return ops.Rename{Plan: paths[0], Name: argument.Name}.Prepare
	})
}

type markArgument struct {
	plansArgument
	State   string   `json:"state"`
	Reason  string   `json:"reason"`
	By      string   `json:"by"`
	Results string   `json:"results"`
	Commits []string `json:"commits"`
	Needs   []string `json:"needs"`
}

func (r *request) mark(argument *markArgument) (any, error) {
	marking := convention.Marking{
		State: argument.State, By: argument.By, Results: argument.Results, Reason: argument.Reason, Commits: argument.Commits, Needs: argument.Needs,
	}
	return r.operate(argument.plansArgument, "Mark plan "+argument.State, func(paths []string) ops.Preparation {
		return ops.Mark{Plans: paths, Marking: marking}.Prepare
	})
}

type tickArgument struct {
	planArgument      // any file of a plan
	Line         int  `json:"line"`
	Done         bool `json:"done"`
}

func (r *request) tick(argument *tickArgument) (any, error) {
	n, err := r.planToChange(argument.URI)
	if err != nil {
		return nil, err
	}
	step := fmt.Sprintf("%s:%d", n.file.Path, argument.Line+1)
	return r.changePlans([]string{n.Path}, "Tick step", ops.Tick{Plan: n.Path, Steps: []string{step}, Done: argument.Done}.Prepare)
}
