package analysis

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"planls/analysis/antigravity"
	"planls/analysis/bmad"
	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/gsd"
	"planls/analysis/naming"
	"planls/analysis/near"
	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/analysis/progresslog"
	"planls/analysis/specs"
	"planls/analysis/superpowers"
	"planls/analysis/tracking"
)

// Conventions lists the other tools' conventions, in the order that they may claim a file.
var Conventions = []convention.Convention{
	antigravity.Convention, phased.Convention, progresslog.Convention, tracking.Convention,
	specs.OpenSpec, specs.Kiro, specs.Conductor, specs.SpecKit, gsd.Convention, bmad.Convention, superpowers.Convention,
}

// Naming is how plans are named, with every convention's words.
var Naming = func() *naming.Scheme {
	n := &naming.Scheme{Generic: []string{"plan"}, Folders: []string{".claude/plans", ".cursor/plans", "thoughts/shared/plans", "docs/plans"}}
	for _, c := range Conventions {
		layout := c.Layout()
		n.Suffixes, n.Generic = append(n.Suffixes, layout.Suffixes...), append(n.Generic, layout.Generic...)
		n.Folders = append(n.Folders, layout.Folders...)
		if namer, ok := c.(convention.Namer); ok {
			n.Special = append(n.Special, namer.Name)
		}
	}
	n.Folders = append(n.Folders, "plans") // last, since the others may end in it
	return n
}()

// ConventionOf returns the convention that is a plan's source, or nil.
func ConventionOf(p *plan.Plan) convention.Convention {
	for _, c := range Conventions {
		if c.Source() == p.Source {
			return c
		}
	}
	return nil
}

// CanMove says why a plan must stay where its tool put it, if it must.
func CanMove(p *plan.Plan) error {
	if c := ConventionOf(p); c != nil && c.Layout().Unmovable != "" {
		return fmt.Errorf("'%s' must keep its name and place: %s", p.Name, strings.ReplaceAll(c.Layout().Unmovable, "ID", p.Name))
	}
	return nil
}

// isOwned reports whether a path alone makes a file some convention's plan.
func isOwned(path string) bool {
	return slices.ContainsFunc(Conventions, func(c convention.Convention) bool {
		return slices.ContainsFunc(c.Layout().Owned, func(end string) bool {
			return doublestar.MatchUnvalidated("**/"+end, filepath.ToSlash(path))
		})
	})
}

// Sources lists every value that a plan's source can have.
func Sources() []plan.Source {
	sources := append(slices.Clone(plan.Agents), plan.Project)
	for _, c := range Conventions {
		if !slices.Contains(sources, c.Source()) {
			sources = append(sources, c.Source())
		}
	}
	return sources
}

// Checks lists every check, in the order that findings are grouped and documented.
func Checks() []*check.Check {
	checks := slices.Clone(check.Common)
	for _, c := range Conventions {
		checks = append(checks, c.Checks()...)
	}
	return checks
}

// CheckFor finds a check by its code. The error names the nearest code.
func CheckFor(code string) (*check.Check, error) {
	var codes []string
	for _, c := range Checks() {
		if c.Code == code {
			return c, nil
		}
		codes = append(codes, c.Code)
	}
	return nil, fmt.Errorf("no such code: '%s'%s", code, near.DidYouMean(code, codes))
}

// Templates lists the kinds of new plan, the plain one first.
func Templates() []convention.Template {
	templates := []convention.Template{convention.Plain}
	for _, c := range Conventions {
		if starter, ok := c.(convention.Starter); ok {
			templates = append(templates, starter.Templates()...)
		}
	}
	return templates
}

// TemplateFor finds a kind of new plan by its name. The error lists the kinds.
func TemplateFor(name string) (convention.Template, error) {
	var names []string
	for _, template := range Templates() {
		if template.Name == name {
			return template, nil
		}
		names = append(names, template.Name)
	}
	return convention.Template{}, fmt.Errorf("kind '%s' is not one of %s%s", name, strings.Join(names, ", "), near.DidYouMean(name, names))
}

// States lists every state that some plan can be marked with.
func States() (states []convention.State) {
	for _, c := range Conventions {
		if marker, ok := c.(convention.Marker); ok {
			states = append(states, marker.States()...)
		}
	}
	return states
}
