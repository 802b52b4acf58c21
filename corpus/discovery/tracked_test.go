package discovery

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/git/gittest"
	"planls/internal/plantest"
)

func scopeOf(t *testing.T, dir string) *Scope {
	return New(config.ReadEnv(plantest.Getenv(t.TempDir()))).WithProject(dir)
}

func TestWhichFilesOfARepositoryArePlans(t *testing.T) {
	const (
		plans = `
			claude/plans/a.md .planners/plans/001-x/plan.md packages/ui/docs/plans/done/b.md app/Plans/c.md
			docs/search/implementation_plan.md docs/search/search-design.md docs/sync/Implementation-Plan.md docs/auth/plan.md
			brain/0a1b/implementation_plan.md .antigravity/task.md PLAN.md IMPLEMENTATION_PLAN.md x.plan.md api/y.plan.md api/PLAN.plan.md
			docs/superpowers/specs/a-design.md app/docs/superpowers/specs/b.md packages/ui/docs/specs/b-design.md
			docs/exec-plans/active/a.md .agent/execplans/a.md .omc/plans/a.md .kilo/plans/a.md backlog/tasks/task-1.md
			plans/tests/flaky.md plans/email-template.md plans/open-questions.md plans/agents.md odd[1]/plans/a.md`
		candidates = `
			docs/archive/x/task_plan.md .planning/task_plan.md app/.planning/tests/task_plan.md docs/archive/progress.md
			docs/search/task.md docs/search/notes.md`
		others = `
			docs/guide.md docs/ui-design.md docs/pricing-plan.md docs/commands/plan.md packages/ui/docs/specs/api.md claude/plans/README.md
			tests/plans/a.md src/__fixtures__/plans/a.md pkg/testdata/task_plan.md e2e/x.plan.md examples/shop/PLAN.md test-fixtures/plans/a.md
			vendor/lib/docs/plans/a.md third_party/x/PLAN.md node_modules/x/plans/a.md docs/templates/plans/a.md
			.claude/skills/x/plans/a.md skills/planner/task_plan.md .github/prompts/write.plan.md .cursor/commands/plan.md
			plans/TEMPLATE.md plans/000-plan-template.md plans/_templates/feature.md plans/AGENTS.md docs/x/template.plan.md
			docs/exec-plans/tech-debt-tracker.md docs/exec-plans/PLANS.md .omc/plans/open-questions.md app/.omc/plans/open-questions.md`
		newPlans      = `claude/plans/new.md .planners/plans/002-y/plan.md api/new.plan.md new.plan.md .sisyphus/plans/new.md`
		newCandidates = `docs/archive/x/findings.md app/.planning/new/task_plan.md`
		newOthers     = `build/plans/a.md build/PLAN.md`
	)
	repo := gittest.New(t)
	for _, files := range []string{plans + candidates + others, newPlans + " " + newCandidates + " " + newOthers} {
		repo.Commit("Track what is there so far")
		for file := range strings.FieldsSeq(files) {
			repo.Write(file, "")
		}
	}
	s := scopeOf(t, repo.Root)
	listing := s.List(nil)
	kind := func(place plan.Place, taken bool) string {
		switch {
		case !taken:
			return "nothing"
		case place.Candidate:
			return "a candidate"
		}
		return "a plan"
	}
	for want, files := range map[string]string{"a plan": plans + " " + newPlans, "a candidate": candidates + " " + newCandidates, "nothing": others + " " + newOthers} {
		for file := range strings.FieldsSeq(files) {
			path := filepath.Join(repo.Root, file)
			if got := kind(listing.At(path)); got != want {
				t.Errorf("%s is listed as %s, want %s", file, got, want)
			}
			// A candidate is left for Adopt to find, where its own path says nothing.
			if got := kind(s.Place(path)); got != want && (want != "a candidate" || got != "nothing") {
				t.Errorf("%s is placed as %s, want %s", file, got, want)
			}
		}
	}
	if !slices.ContainsFunc(listing.Skipped, func(skip Skip) bool { return skip.Path == filepath.Join(repo.Root, "vendor") }) {
		t.Errorf("vendor is not among the skipped: %v", listing.Skipped)
	}
	for _, file := range []string{"tests/plans/a.md", "plans/TEMPLATE.md", ".omc/plans/open-questions.md"} {
		if _, adopted := s.Adopt(filepath.Join(repo.Root, file), func(plan.Place) bool { return true }); adopted {
			t.Errorf("%s became a plan by being opened", file)
		}
	}
}

func TestGitIsAskedOnlyWhenItCouldMatter(t *testing.T) {
	repo := gittest.New(t)
	repo.Commit("Start", "app/plans/a.md", "")
	s := scopeOf(t, repo.Root)
	for _, file := range []string{"main.go", "README.md", "docs/guide.md", "plans/a.md", "task_plan.md", ".planning/x/progress.md"} {
		if s.Place(filepath.Join(repo.Root, file)); len(s.indexes.byTop) > 0 {
			t.Fatalf("git was asked about %s", file)
		}
	}
	s.List(nil)
	t.Run("not again", func(t *testing.T) {
		t.Setenv("PATH", "")
		if listing := s.Reloaded().List(nil); len(listing.Places) != 1 {
			t.Errorf("listed %v, skipped %v", listing.Places, listing.Skipped)
		}
		if listing := scopeOf(t, repo.Root).List(nil); len(listing.Skipped) != 1 {
			t.Errorf("without git, skipped %v", listing.Skipped)
		}
	})
	repo.Git("mv", "app", "web")
	if _, listed := s.Reloaded().List(nil).At(filepath.Join(repo.Root, "web", "plans", "a.md")); !listed {
		t.Error("a change to the index went unnoticed")
	}
}

func TestAPlanHasOneProjectFromAnyFolder(t *testing.T) {
	repo := gittest.New(t)
	repo.Commit("Start", "a/plans/a.md", "", "b/.planls.toml", `exclude = ["old.md"]`, "b/src/plans/b.md", "", "b/src/plans/old.md", "")
	for _, from := range []string{".", "a", "a/plans", "b", "b/src"} {
		for _, place := range scopeOf(t, filepath.Join(repo.Root, from)).List(nil).Places {
			want := map[string]string{"a.md": repo.Root, "b.md": filepath.Join(repo.Root, "b")}[filepath.Base(place.Path)]
			if place.Root != want {
				t.Errorf("from %s, %s is in the project %q, want %q", from, place.Path, place.Root, want)
			}
		}
	}
	s := scopeOf(t, repo.Root).WithProject(filepath.Join(repo.Root, "a")).WithoutProject(repo.Root)
	if len(s.List(nil).Places) != 2 || len(s.WithoutProject(filepath.Join(repo.Root, "a")).Roots()) != 0 {
		t.Error("a project must stay until the last of its folders goes")
	}
}
