package history

import (
	"bytes"
	"hash/maphash"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/evidence"
)

// MaxFileSize is the largest source file whose names are read. A data file must be far smaller:
// a package.json holds names, and a dump of test results does not.
const (
	MaxFileSize = 1 << 20
	maxDataSize = 64 << 10
)

// maxUncommitted bounds the bytes of uncommitted work that are read, which happens on every load.
const maxUncommitted = 2 << 20

const (
	dataTypes  = " .json .xml .ipynb "
	otherTypes = " .lock .sum .map .snap .log .jsonl .csv .tsv .svg .patch .diff .png .jpg .jpeg .gif .webp .ico .icns .pdf" +
		" .zip .gz .tgz .jar .woff .woff2 .ttf .otf .mp3 .mp4 .mov .wav .wasm .so .dll .exe .bin .db .sqlite "
)

var notOwnCode = []string{"-lock.", ".min.", "/node_modules/", "/vendor/", "/third_party/", "/dist/"}

func hasType(name, types string) bool {
	return strings.Contains(types, " "+strings.ToLower(path.Ext(name))+" ")
}

// holdsNames reports whether a file may be the project's own code. Prose is left out because it
// repeats the names in plans, whether they were built or not.
func holdsNames(name string) bool {
	name = "/" + name
	isCopy := strings.Contains(path.Base(name), ".md.") || strings.HasSuffix(strings.TrimRight(name, "~#"), ".md") ||
		path.Ext(name) == ".html" && (strings.HasPrefix(name, "/plans/") || strings.Contains(name, "/docs/") && strings.Contains(name, "/plans/"))
	return !evidence.IsProse(name) && !isCopy && !hasType(name, otherTypes) &&
		!slices.ContainsFunc(notOwnCode, func(part string) bool { return strings.Contains(name, part) })
}

func sizeLimit(name string) int {
	if hasType(name, dataTypes) {
		return maxDataSize
	}
	return MaxFileSize
}

// A scanner finds the first commit of each name. It is fast because it passes over what it has seen:
// the start and the end that a version shares with the one before, and the file's earlier lines.
type scanner struct {
	first map[evidence.Key]int32
	seed  maphash.Seed
	lines [1 << 15]uint64 // hashes; one that is overwritten costs only a second look at its line
	file  uint64          // mixed into them, so that they count for one file alone
}

func newScanner() *scanner {
	return &scanner{first: map[evidence.Key]int32{}, seed: maphash.MakeSeed()}
}

// scan reads a version of a file. The previous one is empty if this is the first.
func (s *scanner) scan(name string, text, previous []byte, commit int32) {
	if len(previous) == 0 {
		s.file++
	}
	if bytes.IndexByte(text[:min(len(text), 8000)], 0) >= 0 { // git's own test for a binary file
		return
	}
	isJSON := hasType(name, " .json ")
	for line := range bytes.Lines(changedLines(text, previous)) {
		hash := maphash.Bytes(s.seed, line) + s.file
		slot := &s.lines[hash%uint64(len(s.lines))]
		if *slot == hash {
			continue
		}
		if *slot = hash; isComment(line) {
			continue
		}
		for start, end := range evidence.Identifiers(line) {
			if start > 0 && line[start-1] == '`' || isJSON && !isInKey(line[end:]) {
				continue
			}
			key := evidence.KeyOf(line[start:end])
			if first, seen := s.first[key]; !seen || commit < first {
				s.first[key] = commit
			}
		}
	}
}

// Comments, Markdown within strings and the values in JSON talk of names, built or not, as prose does.

var commentMarks = [][]byte{[]byte("//"), []byte("/*"), []byte("* "), []byte("# "), []byte("-- "), []byte("<!--")}

func isComment(line []byte) bool {
	line = bytes.TrimLeft(line, " \t")
	return slices.ContainsFunc(commentMarks, func(mark []byte) bool { return bytes.HasPrefix(line, mark) })
}

// isInKey takes what follows a name on a line of JSON.
func isInKey(rest []byte) bool {
	_, rest, _ = bytes.Cut(rest, []byte(`"`))
	return bytes.HasPrefix(bytes.TrimLeft(rest, " "), []byte(":"))
}

// changedLines drops most of the lines at either end that two texts share.
func changedLines(text, previous []byte) []byte {
	const step = 256
	shared, head, tail := min(len(text), len(previous)), 0, 0
	for head+step <= shared && bytes.Equal(text[head:head+step], previous[head:head+step]) {
		head += step
	}
	for head+tail+step <= shared && bytes.Equal(text[len(text)-tail-step:][:step], previous[len(previous)-tail-step:][:step]) {
		tail += step
	}
	_, after, _ := bytes.Cut(text[len(text)-tail:], []byte("\n"))
	return text[bytes.LastIndexByte(text[:head], '\n')+1 : len(text)-len(after)]
}

func uncommittedNames(root string, changed []string) evidence.NameTable {
	s, budget := newScanner(), maxUncommitted
	for _, name := range changed {
		if budget > 0 && holdsNames(name) {
			text := readSmall(filepath.Join(root, name))
			budget -= max(len(text), 4<<10)
			s.scan(name, text, nil, 0)
		}
	}
	return evidence.NameTable{}.Merge(0, s.first)
}

// readSmall returns nothing for a link, a pipe or a large file.
func readSmall(file string) []byte {
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() || info.Size() > int64(sizeLimit(file)) {
		return nil
	}
	text, _ := os.ReadFile(file)
	return text
}
