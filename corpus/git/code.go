package git

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"planls/analysis/evidence"
)

// Blame returns the hash of the commit that last changed a line, counting from 1. It is empty if
// the line is not yet committed. The path is relative to root.
func Blame(ctx context.Context, root, path string, line int) (string, error) {
	output, err := Output(ctx, root, "blame", "--porcelain", "-w", fmt.Sprintf("-L%d,%[1]d", line), "--", path)
	hash, _, _ := strings.Cut(string(output), " ")
	if strings.Trim(hash, "0") == "" {
		hash = ""
	}
	return hash, err
}

// A Place is a line of a file, counting from 1. The path is relative to the repository.
type Place struct {
	Path string
	Line int
}

// maxUses bounds the search for a definition among the uses of a very common name.
const maxUses = 5000

// definitions are the shapes of a line that defines NAME, in any language, the surest first.
var definitions = []string{
	`\b(func|fn|def|defp|function\*?|fun|sub|class|struct|enum|trait|interface|type|module|record|object|message|define|(?i:table( if not exists)?))\s+(\([^)]*\)\s*|\w+[.:])?NAME\b`,
	`\b(const|let|var|val|static)\s+(mut\s+)?NAME\b`,
	`^\s*([\w<>\[\],*&:]+\s+)*[*&]?NAME\s*\(.*\{\s*$`,                             // a method
	`^\W*((pub|public|private|readonly|export)\s+)?NAME\W?\s*(:|=[^=]|\s[\w\[*])`, // a field, a key or an assignment
}

// Definition finds where a symbol is defined in the work tree today, going by the look of each line
// that has it. Where none looks like a definition it gives the first use, and false if there is none.
func Definition(ctx context.Context, root, symbol string) (best Place, found bool) {
	if symbol == "" || strings.ContainsAny(symbol, "\r\n") {
		return best, false
	}
	uses, stop := stream(ctx, root, "", "grep", "--untracked", "-I", "-z", "-n", "--no-column", "-w", "-F", "-e", symbol, "--")
	defer stop()
	var shapes []*regexp.Regexp
	for _, shape := range definitions {
		shapes = append(shapes, regexp.MustCompile(strings.Replace(shape, "NAME", regexp.QuoteMeta(strings.ToValidUTF8(symbol, "")), 1)))
	}
	bestRank := 0
	for range maxUses {
		use, _ := uses.ReadString('\n')
		fields := strings.SplitN(use, "\x00", 3)
		if len(fields) < 3 {
			break
		}
		if rank := rankUse(shapes, fields[0], fields[2]); !evidence.IsProse(fields[0]) && (!found || rank < bestRank) {
			line, _ := strconv.Atoi(fields[1])
			best, bestRank, found = Place{fields[0], line}, rank, true
		}
	}
	return best, found
}

// rankUse is lower for a likelier definition. A test may define a stand-in of the same name.
func rankUse(shapes []*regexp.Regexp, path, line string) (rank int) {
	line = line[:min(len(line), 300)]
	for rank < len(shapes) && !shapes[rank].MatchString(line) {
		rank++
	}
	if rank *= 2; strings.Contains(path, "test") || strings.Contains(path, ".spec.") {
		rank++
	}
	return rank
}
