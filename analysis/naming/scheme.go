// Package naming says what a path tells of a plan: whether it is one, its name, and its kind.
package naming

import (
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"planls/analysis/plan"
)

// A Scheme is how paths give plans their names. The conventions supply its words.
type Scheme struct {
	Suffixes []string                  // show a state and are no part of a name, as "-DONE" in "search-DONE.md"
	Generic  []string                  // stems that say nothing, so that "search/plan.md" is named "search"
	Folders  []string                  // usual plans folders, as "docs/plans"
	Special  []func(plan.Place) string // each gives a name of its own, or ""
}

// SplitName divides a file's name into its stem and what follows: any suffix, ".plan" and ".md".
// The stem is in NFC, as every name is.
func (s *Scheme) SplitName(path string) (stem, ending string) {
	base := filepath.Base(path)
	stem = withoutExtension(base)
	for _, suffix := range s.Suffixes {
		if shorter, ok := strings.CutSuffix(stem, suffix); ok && shorter != "" {
			stem = shorter
			break
		}
	}
	return Composed(stem), base[len(stem):]
}

func withoutExtension(base string) string {
	if IsMarkdown(base) {
		base = base[:len(base)-len(".md")]
	}
	return strings.TrimSuffix(base, ".plan")
}

// IsGeneric reports whether a stem is one that many plans share.
func (s *Scheme) IsGeneric(stem string) bool {
	return slices.ContainsFunc(s.Generic, func(generic string) bool { return strings.EqualFold(stem, generic) })
}

// BaseID is the id that a plan at a place has, unless it must be qualified.
func (s *Scheme) BaseID(p plan.Place) string {
	for _, special := range s.Special {
		if name := special(p); name != "" {
			return name
		}
	}
	if folder := filepath.Base(filepath.Dir(p.Path)); p.Agent && p.Source == plan.Copilot { // each session has a plan.md
		return withoutExtension(filepath.Base(p.Path)) + "-" + folder[:min(len(folder), 8)]
	} else if p.Agent {
		return Composed(withoutExtension(filepath.Base(p.Path)))
	}
	if stem, _ := s.SplitName(p.Path); !s.IsGeneric(stem) {
		return stem
	}
	return Composed(filepath.Base(filepath.Dir(p.Path)))
}

// Composed is a name in NFC. macOS may store "é" as two characters where a keyboard types one.
func Composed(name string) string { return norm.NFC.String(name) }

var plansFolderNames = []string{"plans", ".plans", "exec-plans", "execplans", "implementation-plans", "implementation_plans"}

// IsPlansFolder reports whether a folder's name says that it holds plans, as "plans" and "exec-plans" do.
func IsPlansFolder(dir string) bool {
	return slices.Contains(plansFolderNames, strings.ToLower(filepath.Base(dir)))
}

// HoldsPlans is [IsPlansFolder], and true of a convention's own folder too, such as ".planning".
func (s *Scheme) HoldsPlans(dir string) bool {
	return IsPlansFolder(dir) || slices.ContainsFunc(s.Folders, func(folder string) bool { return strings.HasSuffix(filepath.ToSlash(dir), "/"+folder) })
}

// Holder is the project or package whose usual plans folder a folder lies in, or "".
func (s *Scheme) Holder(dir string) string {
	slashed := filepath.ToSlash(dir) + "/"
	for _, layout := range s.Folders {
		i := strings.LastIndex(slashed, "/"+layout+"/")
		if i <= 0 || strings.Count(slashed[i+len(layout)+2:], "/") > SubfolderDepth {
			continue
		}
		holder := dir[:i]
		if layout == "plans" && filepath.Base(filepath.Dir(holder)) == "docs" {
			return filepath.Dir(filepath.Dir(holder))
		}
		return holder
	}
	return ""
}
