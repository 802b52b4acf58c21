package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/disk"
)

// Any cloned repository can bring these files, and every command and hook reads them.
const (
	maxConfigKiB   = 64
	maxSettingsKiB = 2048
	maxNesting     = 64
	maxFolders     = 200
	maxPatterns    = 1000 // counting each alternative in braces
	maxPatternSize = 512
	maxDoubleStars = 8
	maxWildLevels  = 4 // of a folder, as */*/plans has two
)

// The strings and comments of each format, in which brackets are only text.
const (
	quoted   = `"(?:\\.|[^"\\\n])*"`
	tomlText = `(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|` + quoted + `|'[^'\n]*'|#[^\n]*`
	jsonText = `(?s)` + quoted + `|//[^\n]*|/\*.*?\*/`
)

// ReadSettings reads an agent's JSON settings, unless they are past a limit.
func ReadSettings(path string) (string, error) { return readLimited(path, maxSettingsKiB, jsonText) }

// Setting is the value that the first of an agent's settings files gives a key, and that file.
func Setting(files []string, key string) (value gjson.Result, file string) {
	for _, path := range files {
		text, _ := ReadSettings(path) // settings that cannot be read set nothing
		if value := gjson.Get(text, key); value.Exists() {
			return value, path
		}
	}
	return gjson.Result{}, ""
}

func readLimited(path string, kib int64, textSyntax string) (string, error) {
	raw, _, err := disk.ReadFile(path, kib<<10)
	if errors.Is(err, plan.SizeError(kib<<10)) {
		return "", fmt.Errorf("it is larger than %d KiB", kib)
	}
	text := disk.Decode(raw)
	if textSyntax == tomlText {
		text = source.WithoutLoneCR(text)
	}
	if isTooDeep(text, textSyntax) {
		return "", fmt.Errorf("it is nested more than %d levels deep", maxNesting)
	}
	return text, err
}

// isTooDeep runs before the parsers, which recurse without limit. Brackets nest, and so does a.b.c.
func isTooDeep(text, textSyntax string) bool {
	if strings.Count(text, "[")+strings.Count(text, "{")+strings.Count(text, ".") <= maxNesting {
		return false
	}
	depth, dots := 0, 0
	for _, c := range regexp.MustCompile(textSyntax).ReplaceAllLiteralString(text, "") {
		switch c {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		case '.':
			dots++
		case '\n', ',':
			dots = 0
		}
		if depth+dots > maxNesting {
			return true
		}
	}
	return false
}
