package check

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// UnreadableFile is the only finding that a plan which could not be read gets.
var UnreadableFile = &Check{
	Code:        "unreadable-file",
	Severity:    plan.Error,
	Summary:     "The file cannot be opened, or is past a limit.",
	Explanation: "The plan is left out of lists until it can be read. The message names the limit.",
	Hint:        "check the file's permissions and encoding",
}

// MissingTitle reports a plan that lists can show only by its id.
var MissingTitle = &Check{
	Code:     "missing-title",
	Severity: plan.Information,
	Summary:  "The plan has no `# Title` line.",
	Explanation: "A random file name does not tell it from the others. A `name` or `title` key serves too. The fix makes " +
		"a title from the id.",
	Hint: "add a '# Title' line to the plan body",
	File: func(p *plan.Parsed, r *Report) {
		// A convention has its own word for an empty plan.
		if p.Title != "" || p.NoHeader && p.Doc.IsBlank() {
			return
		}
		words := strings.NewReplacer("-", " ", "_", " ").Replace(source.Printable(p.Name))
		first, size := utf8.DecodeRuneInString(words)
		title := string(unicode.ToUpper(first)) + words[size:]
		at, line := p.Doc.Header.Span.End, "# "+title+"\n"
		if before := p.Doc.Text[:at]; p.Doc.Header.Present && !strings.ContainsAny(before[at-1:], "\r\n") {
			line = "\n" + line
		}
		if !source.LineAt(p.Doc.Text, at).Empty() && at < len(p.Doc.Text) {
			line += "\n"
		}
		r.AddAt(p.TitleAt, "body has no H1 title; falling back to the plan id").
			Fix(edit.Offer("Add title: "+title, edit.Insert(at, line)))
	},
}

// duplicateID reports each plan after the first with an id.
var duplicateID = &Check{
	Code:     "duplicate-id",
	Severity: plan.Warning,
	Summary:  "Two plans in the agent folders, or in one folder, have the same id.",
	Explanation: "A `parent` or a command cannot tell which is meant. In different folders of a project, ids are " +
		"qualified by folder instead.",
	Hint: "rename one of the files",
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		first := n.Duplicated()
		if first == nil || first == n {
			return
		}
		r.AddAt(n.TitleAt, "duplicate id across sources (second occurrence from %s)", n.Source).
			See(first.TitleAt, "the first plan with this id").
			Remedy = func() []edit.Fix { return renameToFreeID(n) }
	},
}

func renameToFreeID(n *lineage.Node) []edit.Fix {
	stem, ending := n.Graph().SplitName(n.Path)
	if stem != n.Name {
		return nil // the name is not the plan's to choose
	}
	for i := 2; ; i++ {
		if id := fmt.Sprintf("%s-%d", stem, i); len(n.Graph().WithID(id)) == 0 {
			return []edit.Fix{edit.Offer("Rename to "+id+ending, edit.Move{To: filepath.Join(filepath.Dir(n.Path), id+ending)})}
		}
	}
}
