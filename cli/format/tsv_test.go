package format

import (
	"encoding/csv"
	"strings"
	"testing"
)

func TestTSVRowsSurviveACSVReader(t *testing.T) {
	type row struct {
		Title string `json:"title"`
		ID    string `json:"id"`
	}
	rows := []row{{`"Unclosed`, "a"}, {`"Quoted" start`, "b"}, {` "Spaced`, "c"}, {`"`, "d"}, {`Say "when"`, "e"}, {"Plain", "f"}}
	var out strings.Builder
	writeTSV(&out, rows)
	reader := csv.NewReader(strings.NewReader(out.String()))
	reader.Comma, reader.LazyQuotes = '\t', true
	read, err := reader.ReadAll()
	if err != nil || len(read) != len(rows)+1 {
		t.Fatalf("read %q, %v", read, err)
	}
	for i, want := range rows {
		if got := (row{read[i+1][0], read[i+1][1]}); got != want {
			t.Errorf("read %q, want %q", got, want)
		}
	}
	if !strings.HasSuffix(out.String(), "Say \"when\"\te\nPlain\tf\n") {
		t.Errorf("ordinary text was changed:\n%s", &out)
	}
}
