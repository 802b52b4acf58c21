package analysis

import (
	"path/filepath"
	"slices"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/analysis/read"
)

// leadOf asks the conventions whether a file is a part of a plan that another file leads.
func leadOf(path string, beside plan.Files) (by convention.Convention, lead string, sure bool) {
	for _, c := range Conventions {
		if grouper, ok := c.(convention.Grouper); ok {
			if lead, sure := grouper.Lead(path, beside); lead != "" {
				return c, lead, sure
			}
		}
	}
	return nil, "", false
}

// SureLead names the leading file of the plan that a file is a part of whatever it holds, or returns "".
func SureLead(path string, beside plan.Files) string {
	if _, lead, sure := leadOf(path, beside); sure {
		return lead
	}
	return ""
}

// NamedLikeAPart reports whether a file has a name that some convention gives only to a part of a plan.
func NamedLikeAPart(path string) bool {
	return slices.ContainsFunc(Conventions, func(c convention.Convention) bool { return slices.Contains(c.Layout().Parts, filepath.Base(path)) })
}

// Owner says which convention would read a file in a project, and which file leads its plan.
func Owner(root, path string, beside plan.Files) (source plan.Source, lead string) {
	grouper, lead, sure := leadOf(path, beside)
	if rival := rivalFor(root, path, beside); rival != nil && !sure {
		return rival.Source, path
	} else if grouper == nil {
		return "", path
	}
	return grouper.Source(), lead
}

// rivalFor reads a file as a plan of its own, or returns nil if no convention would claim it.
func rivalFor(root, path string, beside plan.Files) *Parsed {
	if !mayBeClaimed(path) {
		return nil
	}
	text, _ := beside.Text(path)
	if p := claim(plan.File{Place: plan.Place{Path: path, Root: root}, Text: text, Beside: beside}); p.Reading != nil {
		return p
	}
	return nil
}

// readParts reads the files that the plan's convention listed, less those that it loses to another.
func (p *Parsed) readParts(f plan.File, r *check.Report) {
	if f.Skim {
		p.Parts = append(p.Parts, p.Attachments...)
		return
	}
	p.Parts = slices.DeleteFunc(p.Parts, func(path string) bool {
		if p.Document(path) != nil {
			return false
		}
		rival := rivalFor(p.Root, path, f.Beside)
		if rival == nil {
			return false
		}
		_, _, sure := leadOf(path, f.Beside)
		if sure {
			reportCollision(rival.Plan, p.Source, p.Path, r)
		}
		return !sure
	})
	for _, path := range p.Parts {
		read.Part(p.Parsed, path, f.Beside)
	}
	read.Attachments(p.Parsed, f.Beside)
}

// reportTaken reports a plan whose file another convention wants for a part of its own.
func reportTaken(p *Parsed, by convention.Convention, lead string, beside plan.Files, r *check.Report) {
	finding := reportCollision(p.Plan, by.Source(), lead, r)
	if mover, ok := by.(convention.Mover); ok && filepath.Dir(p.Path) == p.Root {
		finding.Fix(mover.MoveAway(lead, beside)...)
	}
}

func reportCollision(held *plan.Plan, other plan.Source, lead string, r *check.Report) *check.Finding {
	return r.For(check.ProgressFileCollision).
		AddAt(held.TitleAt, "this file holds %s tasks, but the %s beside it keeps its log here too", held.Source, filepath.Base(lead)).
		See(plan.Location{Path: lead}, "the "+string(other)+" plan")
}
