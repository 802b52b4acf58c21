package cli

import (
	"path/filepath"
	"slices"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus"
)

// A finding pairs the engine's finding with the file that it is in.
type finding struct {
	check.Finding
	file *lineage.Node
}

// findingsIn lists the findings of at least a severity, file by file.
func findingsIn(c *corpus.Snapshot, files []*lineage.Node, least plan.Severity) (findings []finding) {
	for _, n := range files {
		for _, f := range c.Findings(n) {
			if f.Severity >= least {
				findings = append(findings, finding{f, n})
			}
		}
	}
	return findings
}

// sortByCheck groups findings in the order that the checks are listed.
func sortByCheck(findings []finding) {
	rank := map[string]int{}
	for i, c := range analysis.Checks() {
		rank[c.Code] = i
	}
	slices.SortStableFunc(findings, func(a, b finding) int { return rank[a.Code] - rank[b.Code] })
}

// id names the finding's plan in the given form, or its file if that could not be read.
func (f finding) id(form func(*lineage.Node) string) string {
	if f.file.Unreadable != "" {
		return filepath.Base(f.At.Path)
	}
	return form(f.file)
}

// hint says how to mend the finding from the command line.
func (f finding) hint() string {
	if c, err := analysis.CheckFor(f.Code); err == nil {
		return c.HintFor(f.file.Plan)
	}
	return ""
}

type findingRecord struct {
	Code     string `json:"code"`
	ID       string `json:"id"`
	Message  string `json:"message"`
	Hint     string `json:"hint"`
	Severity string `json:"severity"`
	Path     string `json:"path"`
	Line     int32  `json:"line"`
	Column   int32  `json:"column"` // in UTF-16 code units, as editors count
}

func findingRecords(findings []finding) []findingRecord {
	records := make([]findingRecord, len(findings))
	for i, f := range findings {
		records[i] = findingRecord{
			Code: f.Code, ID: f.id((*lineage.Node).ID), Message: f.Message, Hint: f.hint(),
			Severity: f.Severity.String(), Path: f.At.Path, Line: f.At.Start.Line + 1, Column: f.At.Start.UTF16 + 1,
		}
	}
	return records
}
