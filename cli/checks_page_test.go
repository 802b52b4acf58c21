package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/source"
)

const (
	checksPage = "../docs/checks.md"
	regenerate = "go test ./cli -run TestChecksPage -update"
)

const checksIntroduction = `# Checks

<!-- Generated from the checks themselves by: ` + regenerate + ` -->

The editor, ´planls check´ and the hooks report the same findings. ´planls explain´ lists the codes, and ´planls explain CODE´
prints an entry of this page.

| Severity | Meaning |
|---|---|
| Error | The file cannot be read or used |
| Warning | Something is broken or about to be lost |
| Information | State has drifted |
| Hint | A guess or a matter of habit, shown by ´check --severity hint´ |

The [configuration](configuration.md#the-configuration-file) can change a code's severity or turn it off. To silence codes in one
plan, put ´<!-- planls: ignore missing-title, cycle -->´ in it.
`

func TestChecksPage(t *testing.T) {
	var page strings.Builder
	page.WriteString(strings.ReplaceAll(checksIntroduction, "´", "`"))
	writeChecks(&page, "All plans", check.Common)
	for _, convention := range analysis.Conventions {
		if checks := convention.Checks(); len(checks) > 0 {
			writeChecks(&page, string(convention.Source()), checks)
		}
	}
	if *update {
		if err := os.WriteFile(checksPage, []byte(page.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if written, err := os.ReadFile(checksPage); err != nil || strings.ReplaceAll(string(written), "\r\n", "\n") != page.String() {
		t.Errorf("%s is stale; run: %s", checksPage, regenerate)
	}
}

func writeChecks(page *strings.Builder, heading string, checks []*check.Check) {
	if len(checks) == 0 {
		return
	}
	fmt.Fprintf(page, "\n## %s\n", heading)
	for _, c := range checks {
		severity := c.Severity.String()
		fmt.Fprintf(page, "\n### %s\n\n**%s.** %s %s\n\nTo mend it: %s\n",
			c.Code, strings.ToUpper(severity[:1])+severity[1:], c.Summary, c.Explanation, source.EscapeMarkdown(c.Hint))
		if c.ConventionHint != "" {
			fmt.Fprintf(page, "\nIn a convention's plan: %s\n", source.EscapeMarkdown(c.ConventionHint))
		}
	}
}

func TestEveryCheckExplainsItself(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range analysis.Checks() {
		if seen[c.Code] || c.Summary == "" || c.Explanation == "" || c.Hint == "" {
			t.Errorf("%s is listed twice, or lacks a summary, an explanation or a hint", c.Code)
		}
		seen[c.Code] = true
	}
}
