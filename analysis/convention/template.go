package convention

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
)

// A Template starts a new plan.
type Template struct {
	Name        string // as given to "planls new --kind"
	Description string
	Options     []Option
	// Start returns the path of the plan and the edits that create it.
	Start func(request NewPlan, files plan.Files) (path string, edits []edit.Edit, err error)

	// Root, if set, says where the plan belongs, which is otherwise the session's project.
	Root func(Session) (string, error)
	// Caveat, if set, says what the user should know of a plan that was just started, or nothing.
	Caveat func(s Session, path string) string
}

// An Option is a choice that a template offers. It becomes a flag of "planls new".
type Option struct {
	Name, Usage string
	Switch      bool     // it takes no value, and is "true" when it is on
	Folder      bool     // it names the folder for the plan
	Values      []string // all that it may be, if there is such a list
}

// Accepts says why the template cannot take some options, given by name.
func (t Template) Accepts(options map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		i := slices.IndexFunc(t.Options, func(o Option) bool { return o.Name == name })
		if i < 0 {
			return fmt.Errorf("kind '%s' has no option '%s'", t.Name, name)
		}
		if values := t.Options[i].Values; values != nil && !slices.Contains(values, options[name]) {
			return fmt.Errorf("%s '%s' is not one of %s", name, options[name], check.Join(values))
		}
	}
	return nil
}

// NamesFolder reports whether the user, rather than the template, says where the plan goes.
func (t Template) NamesFolder(options map[string]string) bool {
	return slices.ContainsFunc(t.Options, func(o Option) bool { return o.Folder && options[o.Name] != "" })
}

// NewPlan is a request for a new plan.
type NewPlan struct {
	Title  string
	Root   string // the project
	Home   string
	Now    time.Time
	Random string // 16 hex digits
	// Owner says who would read a file, were it there: a convention, and the leading file of its plan.
	Owner   func(path string) (source plan.Source, lead string)
	Options map[string]string // the template's own, by the name of their flag
}
