package plan

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

const (
	antigravityPlan  = "implementation_plan"
	antigravityTasks = "task.md"
)

var (
	lifecycleSuffixes = []string{"-DONE", "-BLOCKED", "-ABANDONED", ".done"}
	genericStems      = []string{"plan", "task", "task_plan", "progress", antigravityPlan}
)

// IsMarkdown reports whether a path ends in .md, in any letter case.
func IsMarkdown(path string) bool { return strings.EqualFold(filepath.Ext(path), ".md") }

// SplitName divides a file's name into its stem and what follows: any lifecycle suffix,
// ".plan" and ".md".
func SplitName(path string) (stem, ending string) {
	base := filepath.Base(path)
	stem = withoutExtension(base)
	for _, suffix := range lifecycleSuffixes {
		if shorter, ok := strings.CutSuffix(stem, suffix); ok && shorter != "" {
			stem = shorter
			break
		}
	}
	return stem, base[len(stem):]
}

func withoutExtension(base string) string {
	if IsMarkdown(base) {
		base = base[:len(base)-len(".md")]
	}
	return strings.TrimSuffix(base, ".plan")
}

// IsGeneric reports whether a stem is one that many plans share, and so says nothing.
func IsGeneric(stem string) bool {
	return slices.ContainsFunc(genericStems, func(generic string) bool { return strings.EqualFold(stem, generic) })
}

// BaseID is the id that a plan at this place has, unless it must be qualified.
func (p Place) BaseID() string {
	folder := filepath.Base(filepath.Dir(p.Path))
	if p.Agent {
		id := withoutExtension(filepath.Base(p.Path))
		if p.Source == Antigravity && id == antigravityPlan || p.Source == Copilot {
			return id + "-" + folder[:min(len(folder), 8)]
		}
		return id
	}
	if stem, _ := SplitName(p.Path); !IsGeneric(stem) {
		return stem
	}
	return folder
}

// NamedLikeAPlan reports whether a file's name alone makes it a plan.
func NamedLikeAPlan(path string) bool {
	base := strings.ToLower(filepath.Base(path))
	return strings.HasSuffix(base, ".plan.md") || base == antigravityPlan+".md"
}

// IsIndexFile reports whether a file describes a folder of plans rather than being one.
func IsIndexFile(path string) bool {
	base := filepath.Base(path)
	return strings.EqualFold(base, "README.md") || strings.EqualFold(base, "INDEX.md")
}

// LinkDestination writes a path so that it can stand between the parentheses of a Markdown link.
func LinkDestination(path string) string {
	var escaped strings.Builder
	for i := range len(path) {
		if c := path[i]; c <= ' ' || strings.IndexByte("%()<>#?&\\|\x7f", c) >= 0 {
			fmt.Fprintf(&escaped, "%%%02X", c)
		} else {
			escaped.WriteByte(c)
		}
	}
	return escaped.String()
}

// SubfolderDepth is how far below a plans folder its plans may lie.
const SubfolderDepth = 4

// Holder is the project or package whose usual plans folder a folder lies in, or "".
func Holder(dir string) string {
	slashed := filepath.ToSlash(dir) + "/"
	for _, layout := range []string{".claude/plans", ".cursor/plans", "thoughts/shared/plans", "docs/plans", ".planning", ".kiro/plan", "plans"} {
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

// NamedLikeACompanion reports whether a file has the name of one that Antigravity keeps beside its plan.
func NamedLikeACompanion(path string) bool {
	base := filepath.Base(path)
	return base == antigravityTasks || base == "walkthrough.md"
}
