package format

import (
	"path/filepath"
	"slices"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus"
)

// A Finding pairs the engine's finding with the file that it is in.
type Finding struct {
	check.Finding
	File *lineage.Node
}

// FindingsIn lists the findings of at least a severity, file by file.
func FindingsIn(c *corpus.Snapshot, files []*lineage.Node, least plan.Severity) (findings []Finding) {
	for _, n := range files {
		for _, f := range c.Findings(n) {
			if f.Severity >= least {
				findings = append(findings, Finding{f, n})
			}
		}
	}
	return findings
}

// SortByCheck groups findings in the order that the checks are listed.
func SortByCheck(findings []Finding) {
	rank := map[string]int{}
	for i, c := range analysis.Checks() {
		rank[c.Code] = i
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return rank[a.Code] - rank[b.Code] })
}

// ID names the finding's plan in the given form, or its file if that could not be read.
func (f Finding) ID(form func(*lineage.Node) string) string {
	if f.File.Unreadable != "" {
		return filepath.Base(f.At.Path)
	}
	return form(f.File)
}

// Hint says how to mend the finding from the command line.
func (f Finding) Hint() string {
	if c, err := analysis.CheckFor(f.Code); err == nil {
		return c.HintFor(f.File.Plan)
	}
	return ""
}

type FindingRecord struct {
	Code     string `json:"code"`
	ID       string `json:"id"`
	Message  string `json:"message"`
	Hint     string `json:"hint"`
	Severity string `json:"severity"`
	Path     string `json:"path"`
	Line     int32  `json:"line"`
	Column   int32  `json:"column"` // in UTF-16 code units, as editors count
}

func FindingRecords(findings []Finding) []FindingRecord {
	records := make([]FindingRecord, len(findings))
	for i, f := range findings {
		records[i] = FindingRecord{
			Code: f.Code, ID: f.ID((*lineage.Node).ID), Message: f.Message, Hint: f.Hint(),
			Severity: f.Severity.String(), Path: f.At.Path, Line: f.At.Start.Line + 1, Column: f.At.Start.UTF16 + 1,
		}
	}
	return records
}
