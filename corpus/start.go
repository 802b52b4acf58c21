package corpus

import (
	"crypto/rand"
	"encoding/hex"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/codeactions"
)

// Start works out the change that begins a new plan in a project, and says where the plan will be.
func (c *Corpus) Start(kind, title, root string, options map[string]string) (path string, change codeactions.Change, err error) {
	template, err := analysis.TemplateFor(kind)
	if err == nil {
		err = template.Accepts(options)
	}
	if err != nil {
		return "", nil, err
	}
	c.AddProject(root)
	var random [8]byte
	rand.Read(random[:])
	request := convention.NewPlan{Title: title, Root: root, Home: c.Env.Home, Now: c.Now(), Random: hex.EncodeToString(random[:]), Options: options}
	var edits []edit.Edit
	if path, edits, err = template.Start(request, c); err != nil {
		return "", nil, err
	}
	change, err = codeactions.Apply(c, nil, edits...)
	return path, change, err
}
