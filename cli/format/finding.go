package format

import (
	"planls/analysis/lineage"
	"planls/corpus/ops"
)

// FindingRecord is a finding in JSON and TSV.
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

// FindingRecords spells findings for programs.
func FindingRecords(findings []ops.Finding) []FindingRecord {
	records := make([]FindingRecord, len(findings))
	for i, f := range findings {
		records[i] = FindingRecord{
			Code: f.Code, ID: f.ID((*lineage.Node).ID), Message: f.Message, Hint: f.Hint(),
			Severity: f.Severity.String(), Path: f.At.Path, Line: f.At.Start.Line + 1, Column: f.At.Start.UTF16 + 1,
		}
	}
	return records
}
