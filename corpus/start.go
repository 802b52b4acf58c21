package corpus

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/codeactions"
)

// Start works out the change that begins a new plan in a project, and says where the plan will be.
func (s *Snapshot) Start(kind, title, root string, options map[string]string) (path string, change codeactions.Change, err error) {
	template, err := analysis.TemplateFor(kind)
	if err == nil {
		err = template.Accepts(options)
	}
	if err != nil {
		return "", nil, err
	}
	files := s.guarding(root)
	var random [8]byte
	rand.Read(random[:])
	request := convention.NewPlan{Title: title, Root: root, Home: s.Env.Home, Now: s.Now(), Random: hex.EncodeToString(random[:]), Options: options}
	request.Owner = func(path string) (plan.Source, string) { return analysis.Owner(root, path, files) }
	var edits []edit.Edit
	if path, edits, err = template.Start(request, files); err != nil {
		return "", nil, err
	}
	change, err = codeactions.Apply(s, nil, edits...)
	for _, file := range change {
		err = cmp.Or(err, s.Confine(s.scope.RootFor(root), file))
	}
	return path, change, err
}
