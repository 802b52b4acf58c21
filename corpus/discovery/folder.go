package discovery

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/corpus/disk"
)

const anyMarkdown = "*.md"

// A Folder is one rule for where plans are found.
type Folder struct {
	Dir     string
	Pattern string // a slash-separated glob below Dir, whose last part names the files
	Depth   int    // how many further levels of subfolders hold such files
	Why     string
	Rare    bool // not worth a mention unless it is there, or has plans

	plan.Place                        // what the files' places have in common
	takes      func(path string) bool // a further test, if any
	shown      string                 // the names that pass that test, if a glob can tell
}

// String shows the rule as a glob.
func (f Folder) String() string {
	folders, files := filepath.Split(filepath.FromSlash(f.Pattern))
	if f.Depth > 0 {
		folders = filepath.Join(folders, "**")
	}
	return filepath.Join(f.Dir, folders, cmp.Or(f.shown, files))
}

func (f Folder) place(path string) plan.Place {
	place := f.Place
	place.Path = path
	return place
}

func (f Folder) takesFile(pattern, path string) bool {
	name := filepath.Base(path)
	if pattern == anyMarkdown {
		return naming.IsMarkdown(name) && name[0] != '.' && !naming.IsIndexFile(name) && (f.takes == nil || f.takes(path))
	}
	return matches(pattern, name) && (f.takes == nil || f.takes(path))
}

func matches(pattern, name string) bool {
	if pattern == name || !isGlob(pattern) {
		return pattern == name
	}
	matched, _ := filepath.Match(pattern, name)
	return matched && (name[0] != '.' || pattern[0] == '.')
}

func isGlob(pattern string) bool { return strings.ContainsAny(pattern, "*?[") }

func escapeGlob(name string) string {
	return strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]").Replace(name)
}

func isSkipped(subfolder string) bool { return subfolder[0] == '.' || subfolder == "node_modules" }

// Holds reports whether the rule takes the file at a path.
func (f Folder) Holds(path string) bool {
	rest, ok := disk.Below(f.Dir, path)
	if !ok || rest == "" {
		return false
	}
	names, patterns := strings.Split(rest, string(filepath.Separator)), strings.Split(f.Pattern, "/")
	last := len(patterns) - 1
	if len(names) < len(patterns) || len(names) > len(patterns)+f.Depth || slices.ContainsFunc(names[last:len(names)-1], isSkipped) {
		return false
	}
	return slices.EqualFunc(patterns[:last], names[:last], matches) && f.takesFile(patterns[last], path)
}
