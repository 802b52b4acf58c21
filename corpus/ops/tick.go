package ops

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
	"planls/codeactions"
)

// Tick marks steps of a plan as done, or as not done.
type Tick struct {
	Plan  string
	Steps []string // each a [Step.Name], a FILE:LINE counted from 1, or words that one step alone has
	Done  bool
}

// A Step can be ticked.
type Step struct {
	plan.Step
	Name string // its own number, as "T014" or "2.1", or else its place among the plan's steps
}

var ownNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[*_\s]*([A-Z]{0,2}[0-9]+(?:\.[0-9]+)*[a-z]?)(?:[.:)*_]+\s|\s)`)
})

// Steps lists those in all of a plan's files. A name stands for one step only.
func Steps(p *Open) (steps []Step) {
	counts, hasBareNumbers := map[string]int{}, false
	for _, doc := range p.All() {
		for _, step := range codeactions.Tickable(doc) {
			one := Step{Step: step}
			// The 3 in "3 retries" numbers nothing.
			if match := ownNumber().FindStringSubmatch(step.Text); match != nil && !isNumber(strings.TrimSpace(match[0])) {
				one.Name, hasBareNumbers = match[1], hasBareNumbers || isNumber(match[1])
			}
			steps = append(steps, one)
			counts[one.Name]++
		}
	}
	for i := range steps {
		switch step := &steps[i]; {
		case step.Name != "" && counts[step.Name] == 1:
		case hasBareNumbers:
			step.Name = step.place(p)
		default:
			step.Name = strconv.Itoa(i + 1)
		}
	}
	return steps
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789") == "" }

func (s Step) place(p *Open) string {
	file, _ := filepath.Rel(filepath.Dir(p.Path), s.Doc.Path)
	return filepath.ToSlash(file) + ":" + s.line()
}

func (s Step) line() string { return strconv.Itoa(int(s.At().Start.Line) + 1) }

// Chosen finds the steps that the request names.
func (r Tick) Chosen(p *Open) (chosen []Step, _ error) {
	steps := Steps(p)
	for _, name := range r.Steps {
		step, err := stepNamed(p, steps, strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, step)
	}
	return chosen, nil
}

func stepNamed(p *Open, steps []Step, name string) (Step, error) {
	if name == "" {
		return Step{}, BadRequest{errors.New("a step's name cannot be empty")}
	}
	words := strings.ToLower(name)
	for _, matches := range []func(Step) bool{
		func(s Step) bool { return strings.EqualFold(s.Name, name) },
		func(s Step) bool {
			return strings.HasSuffix(name, ":"+s.line()) && strings.HasSuffix("/"+filepath.ToSlash(s.Doc.Path)+":"+s.line(), "/"+filepath.ToSlash(name)) ||
				name == s.Doc.Path+":"+s.line()
		},
		func(s Step) bool { return strings.EqualFold(s.Text, name) },
		func(s Step) bool {
			return !isNumber(strings.ReplaceAll(name, ".", "")) && strings.Contains(strings.ToLower(s.Text), words)
		},
	} {
		switch found := slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return !matches(s) }); {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1:
			return Step{}, fmt.Errorf("'%s' fits %d steps, such as %s and %s; name one", source.Printable(name), len(found), found[0].Name, found[1].Name)
		}
	}
	return Step{}, fmt.Errorf("'%s' has no step '%s'; planls tick %[1]s lists them", p.ID(), source.Printable(name))
}

// Prepare is a [Preparation].
func (r Tick) Prepare(s *Snapshot) (Change, error) {
	return editEach(s, []string{r.Plan}, func(p *Open) (edits []edit.Edit, _ error) {
		steps, err := r.Chosen(p)
		for _, step := range steps {
			if (step.Status == status.Complete) != r.Done {
				edits = append(edits, step.Tick(r.Done))
			}
		}
		return edits, err
	})
}
