package similar

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"planls/analysis/evidence"
	"planls/analysis/source"
)

// idleWords are in the titles of plans on any subject.
var idleWords = source.WordSet(`a an and as at by for from in into is it its new no not of on or the to via with without
	plan implementation implement design spec specification task phase part step stage progress log feature feat wave priority instruction
	add fix update improve improvement refactor support use make create remove change work follow up todo performance optimization`)

var idlePhrases = strings.NewReplacer("实施计划", " ", "实现计划", " ", "计划", " ", "设计", " ", "方案", " ", "实现", " ", "実装", " ", "計画", " ")

// Words lists the telling words of a title, sorted, in lower case and without a plural's s.
// Chinese and Japanese, which have no spaces, give each pair of characters.
func Words(title string) (words []string) {
	title = strings.ToLower(title)
	if strings.ContainsFunc(title, source.IsUnspaced) {
		title = idlePhrases.Replace(title)
		for run := range strings.FieldsFuncSeq(title, func(r rune) bool { return !source.IsUnspaced(r) || r == '・' }) {
			for characters := []rune(run); len(characters) > 1; characters = characters[1:] {
				words = append(words, string(characters[:2]))
			}
		}
	}
	for word := range strings.FieldsFuncSeq(title, func(r rune) bool { return source.IsUnspaced(r) || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if len(word) > 3 && !strings.HasSuffix(word, "ss") {
			word = strings.TrimSuffix(word, "s")
		}
		if isLabel := len(strings.Trim(word, "0123456789")) < 2; !isLabel && !idleWords[word] { // such as 3, v2 or 10b
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

var (
	// Work of any kind touches settings, data and entry points.
	idleStems = source.WordSet("main __init__ conftest")
	idleTypes = source.WordSet(".json .jsonc .yaml .yml .toml .xml .ini .cfg .gradle .csproj")
	// folderStems say nothing without their folder, as in index.ts.
	folderStems = source.WordSet("index mod lib init page route layout types utils config app models views")
)

// Files lists the source files that a text names, sorted. Plans write a path with more or fewer
// of its folders, so each is given by its name alone, as in "encoder.go", or "export/index.ts".
func Files(text string) (files []string) {
	for _, file := range evidence.SourceFiles(text) {
		folder, name := path.Split(file)
		stem, rest, _ := strings.Cut(name, ".")
		switch {
		case idleTypes[path.Ext(name)], idleStems[stem], strings.HasPrefix(rest, "config."), strings.HasPrefix(file, "dist/"):
		case strings.HasPrefix(stem, "test_"), strings.HasSuffix(stem, "_test"), strings.Contains(rest, "test."), strings.Contains(rest, "spec."):
			// it would count its file twice
		case !folderStems[strings.ToLower(stem)]:
			files = append(files, name)
		case folder != "":
			files = append(files, path.Base(folder)+"/"+name)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}
