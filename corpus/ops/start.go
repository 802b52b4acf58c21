package ops

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
)

// KindNamed finds a kind of new plan, and refuses any option that it does not take.
func KindNamed(name string, options map[string]string) (convention.Template, error) {
	template, err := analysis.TemplateFor(name)
	if err == nil {
		err = template.Accepts(options)
	}
	return template, badRequest(err)
}

// Start works out the change that begins a new plan in a project, and says where the plan will be.
func Start(s *Snapshot, kind, title, root string, options map[string]string) (path string, change Change, err error) {
	template, err := KindNamed(kind, options)
	if err != nil {
		return "", nil, err
	}
	files := s.Guarding(root)
	var random [8]byte
	rand.Read(random[:])
	request := convention.NewPlan{Title: title, Root: root, Home: s.Env.Home, Now: s.Now(), Random: hex.EncodeToString(random[:]), Options: options}
	request.Owner = func(path string) (plan.Source, string) { return analysis.Owner(root, path, files) }
	var edits []edit.Edit
	if path, edits, err = template.Start(request, files); err != nil {
		return "", nil, err
	}
	change, err = Apply(s, nil, edits...)
	for _, file := range change {
		err = cmp.Or(err, s.Confine(s.Scope().RootFor(root), file))
	}
	return path, change, err
}
