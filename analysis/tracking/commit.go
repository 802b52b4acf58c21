package tracking

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var commitNotFound = rule{Check: &check.Check{
	Code:     "commit-not-found",
	Severity: plan.Warning,
	Summary:  "A plan-tracking block lists a commit that the plan's repository does not have.",
	Explanation: "The hash is mistyped, or a rebase or a squash replaced the commit. Only hashes under `Commit ID(s)`, " +
		"or after `commit` in a status block, are looked up, and only for a plan in a repository that is not shallow.",
	Hint: "correct the hash, or fetch the commit",
	Corpus: func(n *lineage.Node, w check.World, r *check.Report) {
		// A repository of the notes alone says nothing about the code that they describe.
		if len(n.Commits) == 0 || inPlansFolder(n.Path) && len(n.Root) > len(filepath.Dir(n.Path))-len(plansFolder) {
			return
		}
		for _, commit := range n.Commits {
			if w.CommitMissing(n, commit.Hash) {
				r.AddAt(commit.At, "commit %s is not in the repository '%s'", commit.Hash, filepath.Base(n.Root)).
					Remedy = func() []edit.Fix { return removeListed(commit) }
			}
		}
	},
}}

// removeListed offers to remove a commit that has a list item to itself.
func removeListed(commit plan.Commit) []edit.Fix {
	if commit.Item.Empty() {
		return nil
	}
	return []edit.Fix{edit.Offer("Remove commit "+commit.Hash+" from the list", edit.Replace{Span: commit.Item})}
}

func (rec *record) commitAt(hash source.Span) plan.Commit {
	text := rec.Doc.Text
	commit := plan.Commit{Hash: strings.Clone(hash.In(text)), At: rec.Range(hash)}
	if strings.Trim(text[source.LineAt(text, hash.Start).Start:hash.Start], " `") == "-" {
		commit.Item = source.WholeLines(text, hash)
	}
	return commit
}

func (rec *record) readCommits() {
	o := rec.outline
	var hashes []source.Span
	for _, b := range rec.blocks {
		for _, value := range b.fields[commits].values {
			hashes = append(hashes, leadingHashes(o.Text, value)...)
		}
		for _, line := range o.LinesIn(b.Body()) {
			previous := ""
			for word := range words(o.Text, line.Span) {
				if strings.EqualFold(previous, "commit") && isHash(o.In(word)) {
					hashes = append(hashes, word)
				}
				previous = o.In(word)
			}
		}
	}
	slices.SortFunc(hashes, func(a, b source.Span) int { return a.Start - b.Start })
	for _, hash := range slices.Compact(hashes) {
		rec.Commits = append(rec.Commits, rec.commitAt(hash))
	}
}

// leadingHashes reads "a1b2c3d - message", or several hashes with commas between them.
func leadingHashes(text string, value source.Span) (hashes []source.Span) {
	for word := range words(text, value) {
		if !isHash(word.In(text)) || len(hashes) > 0 && strings.Trim(text[hashes[len(hashes)-1].End:word.Start], ", `") != "" {
			break
		}
		hashes = append(hashes, word)
	}
	return hashes
}

func isHash(word string) bool {
	const shortest, longest = 7, 64
	return shortest <= len(word) && len(word) <= longest && strings.Trim(word, "0123456789abcdefABCDEF") == ""
}

// words yields the runs of ASCII letters and digits within a span. A dot between digits joins them.
func words(text string, within source.Span) iter.Seq[source.Span] {
	isDigit := func(i int) bool { return 0 <= i && i < within.End && '0' <= text[i] && text[i] <= '9' }
	inWord := func(i int) bool {
		return i < within.End && (source.IsAlphanumeric(text[i]) || text[i] == '.' && isDigit(i-1) && isDigit(i+1))
	}
	return func(yield func(source.Span) bool) {
		for i := within.Start; i < within.End; i++ {
			start := i
			for inWord(i) {
				i++
			}
			if i > start && !yield(source.Span{Start: start, End: i}) {
				return
			}
		}
	}
}
