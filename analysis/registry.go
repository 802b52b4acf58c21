package analysis

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/near"
	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/analysis/progresslog"
	"planls/analysis/tracking"
)

// Conventions lists the other tools' conventions, in the order that they may claim a file.
var Conventions = []*convention.Convention{phased.Convention, progresslog.Convention, tracking.Convention}

// Sources lists every value that a plan's source can have.
func Sources() []plan.Source {
	sources := append(slices.Clone(plan.Agents), plan.Project)
	for _, c := range Conventions {
		sources = append(sources, c.Source)
	}
	return sources
}

// Checks lists every check, in the order that findings are grouped and documented.
func Checks() []*check.Check {
	checks := slices.Clone(check.Common)
	for _, c := range Conventions {
		checks = append(checks, c.Checks...)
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
		templates = append(templates, c.Templates...)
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
		if c.Lifecycle != nil {
			states = append(states, c.Lifecycle.States...)
		}
	}
	return states
}
