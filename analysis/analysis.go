// Package analysis turns the text of plans into facts, lineage and findings. It and the
// packages below it are pure: they know no disk, clock, environment or protocol.
package analysis

import (
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/convention"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

// Parsed is a plan with all that is known only while its text is at hand.
type Parsed struct {
	*plan.Parsed
	Reading convention.Reading // nil for a plan of no convention
	Fixable []check.Finding    // the summary's findings, with their fixes
}

// Parse reads a plan, starting from its leading file, and runs the checks that need no other plan.
// If the file is a part of another plan it returns only that plan's leading file, and if it was
// a candidate and turns out to be nothing, neither.
func Parse(f plan.File) (p *Parsed, lead string) {
	grouper, lead, sure := leadOf(f.Path, f.Beside)
	isOrdinary := f.Candidate && !naming.NamedLikeAPlan(f.Path) && !strings.Contains(f.Text, plan.Block+":") && !mayBeClaimed(f.Path)
	if sure || isOrdinary { // which spares it a parse
		return nil, lead
	}
	p = claim(f)
	switch {
	case lead != "" && p.Reading == nil:
		return nil, lead
	case p.Unreadable != "" && isOwned(f.Path):
	case f.Candidate && p.Reading == nil && !p.Stored.HasBlock && !naming.NamedLikeAPlan(f.Path):
		return nil, ""
	}
	report := check.NewReport(p.Doc)
	if p.Unreadable != "" {
		report.For(check.UnreadableFile).Add(source.Span{}, "could not read %s: %s", p.Path, p.Unreadable)
	} else {
		if lead != "" {
			reportTaken(p, grouper, lead, f.Beside, report)
		}
		p.readParts(f, report)
		if p.NoHeader && f.AddState != nil {
			f.AddState(p.Parsed)
		}
		p.check(report)
		p.Topics = plan.TopicsOf(p.Plan)
		p.NextStep, p.HeaderEnd = p.UpNext(), int32(p.Doc.Header.Span.End)
	}
	p.Fixable = report.AppendTo(nil)
	if strings.Contains(f.Text, "\x00") { // read as UTF-8, a file in UTF-32 seems to lack everything
		p.Fixable = slices.DeleteFunc(p.Fixable, func(f check.Finding) bool { return f.Code != check.InvalidEncoding.Code })
	}
	for _, finding := range p.Fixable {
		p.Findings = append(p.Findings, finding.Finding)
	}
	p.Compact()
	return p, ""
}

func mayBeClaimed(path string) bool {
	return slices.ContainsFunc(Conventions, func(c convention.Convention) bool { return c.MayClaim(path) })
}

// claim reads one file, and gives it to the first convention that claims it.
func claim(f plan.File) *Parsed {
	f.Name = Naming.BaseID(f.Place)
	p := &Parsed{Parsed: read.Plan(f)}
	for _, c := range Conventions {
		if p.Reading == nil && p.Unreadable == "" && (p.Source == c.Source() || c.MayClaim(p.Path)) {
			p.Reading = c.Claim(p.Parsed, f.Beside)
		}
	}
	return p
}

func (p *Parsed) check(report *check.Report) {
	for _, doc := range p.Read() {
		for _, section := range doc.Sections {
			if p.HasSteps = true; section.Named {
				p.Tasks++
			}
		}
	}
	for _, c := range check.Common {
		if c.File != nil {
			c.File(p.Parsed, report.For(c))
		}
	}
	if p.Reading != nil {
		p.Reading.Check(report)
	}
}

// An Open plan has both its text and its place among the others.
type Open struct {
	*lineage.Node
	*plan.Documents
	Parsed *Parsed
}

// Among joins a parsed plan to the node that holds its summary.
func (p *Parsed) Among(n *lineage.Node) *Open { return &Open{n, &p.Documents, p} }

// Labels lists the ids that the plan's files define and cite.
func (o *Open) Labels(beside plan.Files) cite.Labels {
	if citer, ok := o.Parsed.Reading.(convention.Citer); ok {
		return citer.Labels(beside)
	}
	return nil
}
