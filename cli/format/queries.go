package format

import (
	"planls/analysis/agenda"
	"planls/corpus/ops"
)

// A NextRecord is an open plan.
type NextRecord struct {
	PlanRecord
	Group    agenda.Group `json:"group"`
	NextStep *string      `json:"next_step"`
}

// NextRecords lists the groups' plans in their order.
func NextRecords(c *ops.Snapshot, parts []agenda.Part) (records []NextRecord) {
	for _, part := range parts {
		for _, n := range part.Plans {
			row := ops.RowOf(c, n)
			records = append(records, NextRecord{RecordOf(row), part.Group, orNull(row.Next())})
		}
	}
	return records
}

// A HitRecord is a plan that a search found.
type HitRecord struct {
	PlanRecord
	Snippet     string `json:"snippet"`
	SnippetPath string `json:"snippet_path"`
	SnippetLine int    `json:"snippet_line"` // from 1
}

// HitRecords spells hits for programs.
func HitRecords(hits []ops.Hit) (records []HitRecord) {
	for _, hit := range hits {
		records = append(records, HitRecord{RecordOf(hit.Row), hit.Snippet.Text, hit.Snippet.Path, hit.Snippet.Line + 1})
	}
	return records
}
