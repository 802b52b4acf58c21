package outline_test

import (
	"strings"
	"testing"

	"planls/analysis/outline"
)

func TestCostlyMarkdownIsRefused(t *testing.T) {
	deep := strings.Repeat("- ", 90) + "a\n"
	for name, c := range map[string]struct{ text, want string }{
		"most lines":        {strings.Repeat("a\n", outline.MaxLines), ""},
		"too many lines":    {strings.Repeat("#\n", outline.MaxLines+1), "100000 lines"},
		"most items":        {strings.Repeat("- a\n", outline.MaxContainers), ""},
		"deep lists":        {strings.Repeat(deep, 11_000), "100000 quotes and list items"},
		"deep quotes":       {strings.Repeat(strings.Repeat(">", 90)+"a\n\n", 20_000), "100000 quotes and list items"},
		"deep blank lines":  {deep + strings.Repeat("\n", 90_000), "their nesting are past the limit of 1000000"},
		"too many paths":    {strings.Repeat("a.md ", outline.MaxPaths+1), "25000 paths"},
		"too much emphasis": {strings.Repeat("a.md "+strings.Repeat("*a* ", 3000)+"\n\n", 150), "200000 marks"},
	} {
		_, err := outline.Parse(c.text, 0)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: the error is %v, want %q", name, err, c.want)
		}
	}
}
