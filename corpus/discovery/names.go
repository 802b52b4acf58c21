package discovery

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"planls/analysis"
	"planls/analysis/naming"
)

// What a path alone says of a file in a project.

var (
	// A plan's own folder may be named for its subject, as plans/tests is, so only these count there.
	foreignAnywhere = []string{"template", "templates", "fixture", "fixtures", "testdata", "node_modules"}
	foreignFolders  = []string{
		"test", "tests", "e2e", "snapshots", "golden", "example", "examples", "sample", "samples",
		"vendor", "vendored", "third_party", "third-party", "thirdparty", "site-packages", "skill", "skills",
	}
	// What agents install in their dot folders, as in .claude/commands.
	installed = []string{"agents", "commands", "command", "prompts", "rules", "workflows", "plugins", "extensions", "worktrees"}
	// A plan.md directly in one of these describes a command named plan.
	manuals = []string{"agents", "commands", "command", "prompts", "rules", "workflows", "actions", "modes", "cli", "api", "reference", "references"}

	instructions  = []string{"AGENTS.md", "CLAUDE.md", "GEMINI.md", "PLANS.md", "SKILL.md"}
	templateWords = []string{"template", "plan", "plans", "exec", "execplan", "implementation", "feature", "task", "phase", "spec", "design", "master", "yyyy", "mm", "dd"}
)

// isForeign reports whether a file, given from its project, is a fixture, a template, vendored
// code or an instruction to agents.
func isForeign(path string) bool {
	dir, name := filepath.Split(path)
	return foreignPart(dir) != "" || slices.Contains(instructions, name) || isTemplate(name)
}

// foreignPart is the start of a folder's path that makes it foreign, such as "cli/tests", or "".
func foreignPart(dir string) string {
	end, inPlans, inDotFolder := 0, false, false
	for name := range strings.SplitSeq(dir, string(filepath.Separator)) {
		end += len(name) + 1
		word := strings.Trim(strings.ToLower(name), "._") // __fixtures__, .templates
		if slices.Contains(foreignAnywhere, word) || holdsNoPlans(dir[:end-1]) || !inPlans &&
			(slices.Contains(foreignFolders, word) || strings.HasSuffix(word, "fixtures") || inDotFolder && slices.Contains(installed, word)) {
			return dir[:end-1]
		}
		inPlans = inPlans || naming.IsPlansFolder(name) || name == ".planning" || name == "tasks" || name == "specs"
		inDotFolder = strings.HasPrefix(name, ".")
	}
	return ""
}

var noPlans = sync.OnceValue(func() (ends []string) {
	for _, c := range analysis.Conventions {
		if folder := c.Layout().NoPlans; folder != "" {
			ends = append(ends, filepath.FromSlash(folder))
		}
	}
	return ends
})

func holdsNoPlans(dir string) bool {
	return slices.ContainsFunc(noPlans(), func(end string) bool { return strings.HasSuffix(dir, end) })
}

// isTemplate tells 000-plan-template.md, which is one, from email-template.md, which is about one.
func isTemplate(name string) bool {
	name = strings.ToLower(name)
	if !strings.Contains(name, "template") {
		return false
	}
	words := strings.FieldsFunc(strings.TrimSuffix(name, ".md"), func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Contains(name, ".template.") || !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(templateWords, word) })
}

// isNamedPlan reports whether a Markdown file's name makes it a plan wherever it lies. A name such
// as pricing-plan.md does not.
func isNamedPlan(folder, name string) bool {
	folder, name = strings.ToLower(folder), strings.ToLower(name)
	switch name {
	case "plan.md":
		return !slices.Contains(manuals, folder)
	case "task.md":
		return strings.TrimPrefix(folder, ".") == "antigravity"
	}
	stem, ok := strings.CutSuffix(name, "plan.md")
	return ok && !isTemplate(name) && folder != "commands" && (strings.HasSuffix(stem, ".") || strings.HasSuffix(strings.TrimRight(stem, "-_ "), "implementation"))
}

func isDesign(path string) bool { return strings.HasSuffix(strings.ToLower(path), "-design.md") }
