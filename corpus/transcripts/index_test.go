package transcripts_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/corpus/transcripts"
)

// TestCases runs the archives in testdata. Each holds the files of a home directory, for which
// <home> stands, and questions named "? METHOD PATH [NAME]" with their answers.
func TestCases(t *testing.T) {
	archives, err := filepath.Glob("testdata/*.txtar")
	must(t, err)
	for _, name := range archives {
		t.Run(filepath.Base(name), func(t *testing.T) {
			archive, err := txtar.ParseFile(name)
			must(t, err)
			dirs := dirsIn(filepath.Join(t.TempDir(), "ana"))
			answers := map[string]string{}
			var logs []string
			for _, f := range archive.Files {
				if question, ok := strings.CutPrefix(f.Name, "? "); ok {
					answers[question] = string(f.Data)
					continue
				}
				path := filepath.Join(dirs.Home, f.Name)
				writeFile(t, path, strings.ReplaceAll(string(f.Data), "<home>", filepath.ToSlash(dirs.Home)))
				if filepath.Ext(path) == ".jsonl" {
					logs = append(logs, path)
				}
			}
			check := func(how string, index *transcripts.Index) {
				for question, want := range answers {
					if got := describe(ask(index, dirs.Home, strings.Fields(question))); got != want {
						t.Errorf("%s: %s:\n%swant:\n%s", how, question, got, want)
					}
				}
			}
			check("named files", transcripts.Cached(dirs, logs...))
			check("first scan", transcripts.Scan(t.Context(), dirs, nil))
			check("second scan", transcripts.Scan(t.Context(), dirs, nil))
			check("cache", transcripts.Cached(dirs))
		})
	}
}

func TestNilIndexKnowsNothing(t *testing.T) {
	for _, method := range []string{"claude", "cursor", "antigravity", "history"} {
		if got := ask(nil, t.TempDir(), []string{method, "plan.md"}); !reflect.DeepEqual(got, plan.Trace{}) {
			t.Errorf("%s = %+v", method, got)
		}
	}
}

func ask(index *transcripts.Index, home string, question []string) plan.Trace {
	path := filepath.Join(home, question[1])
	switch question[0] {
	case "claude":
		return index.Claude(strings.TrimSuffix(filepath.Base(path), ".md"), path)
	case "cursor":
		return index.Cursor(strings.Join(question[2:], " "), path)
	case "antigravity":
		return index.Antigravity(path)
	default:
		return plan.Trace{History: index.History(path)}
	}
}

// describe gives a line for each thing that a trace says.
func describe(trace plan.Trace) string {
	const clock = "15:04"
	var out strings.Builder
	if trace.Project != "" {
		fmt.Fprintln(&out, "project", trace.Project)
	}
	if !trace.Started.IsZero() {
		fmt.Fprintln(&out, "span", trace.Started.Format(clock), trace.Ended.Format(clock))
	}
	if len(trace.Prompt) > 0 {
		out.WriteString("prompt")
		for _, mention := range trace.Prompt {
			out.WriteString(" " + spell(mention))
		}
		out.WriteString("\n")
	}
	for _, visit := range trace.History {
		fmt.Fprintln(&out, visit.When.Format(clock), visit.What, visit.Session, visit.Touches)
	}
	return out.String()
}

// spell undoes the hashing of the words that tests expect in prompts.
func spell(mention plan.Mention) string {
	for _, word := range []string{"red-owl.md", "warm-elk"} {
		if slices.Contains(naming.Mentions(word), mention) {
			return word
		}
	}
	return "(another)"
}
