package corpus

import (
	"errors"

	"planls/analysis/briefing"
	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/corpus/discovery"
	"planls/corpus/disk"
)

// Work is what is in play for an agent: a planning-with-files plan, a progress log, both or neither.
type Work struct {
	Folder phased.Folder // empty if no planning-with-files plan is in play
	WhyNot error         // the reason for that

	corpus       *Workspace
	dir, session string
}

var (
	errDisabled = errors.New("PLANNING_DISABLED is set")
	errDetached = errors.New("this session is not among those in .planning/sessions")
)

// FindWork looks from a working directory, and reads no plan yet. The session may be empty.
func (c *Workspace) FindWork(dir, session string) Work {
	w, getenv := Work{corpus: c, dir: dir, session: session}, c.env.Getenv
	folder, err := c.ActiveFolder(dir, "")
	// Outside a repository, nothing else leads back from a folder that the agent has gone into.
	project := getenv("CLAUDE_PROJECT_DIR")
	if errors.Is(err, phased.ErrNoPlan) && project != "" && project != dir && disk.Within(project, discovery.ProjectRoot(c.env, dir)) {
		folder, err = c.ActiveFolder(project, "")
	}
	switch {
	case phased.Disabled(getenv):
		w.WhyNot = errDisabled
	case err != nil:
		w.WhyNot = err
	case session != "" && !phased.Attached(disk.RealPath(folder.Root()), session, c.files()):
		w.WhyNot = errDetached
	case phased.HasNestedPlans(folder.Root(), c.files(), getenv):
		w.WhyNot = phased.ErrAmbiguous
	default:
		w.Folder = folder
	}
	return w
}

// Task reads the planning-with-files plan. It is nil, with no error, if none is in play.
func (w Work) Task() (*phased.Task, error) {
	if w.Folder == "" {
		return nil, nil
	}
	_, t, err := w.corpus.Task(w.Folder)
	return t, err
}

// Log reads the progress log, or is nil.
func (w Work) Log() *plan.Parsed {
	if errors.Is(w.WhyNot, errDisabled) {
		return nil
	}
	return w.corpus.activeLog(w.dir, w.session)
}

// Files shows what lies beside the planning-with-files plan, and nothing outside its project.
func (w Work) Files() plan.Files { return w.corpus.Confined(w.Folder.Root()) }

// Paths lists the files in which the work's progress is kept.
func (w Work) Paths() (paths []string) {
	if w.Folder != "" {
		paths = []string{w.Folder.File(phased.PlanFile), w.Folder.File(phased.ProgressFile)}
	}
	if log := w.Log(); log != nil && log.Path != w.Folder.File(phased.ProgressFile) {
		paths = append(paths, log.Path)
	}
	return paths
}

// Context restores a plan and a log, either of which may be nil, in at most limit characters.
func (w Work) Context(task *phased.Task, log *plan.Parsed, limit int) (text string) {
	share := limit
	if log != nil {
		share = limit * 2 / 3
	}
	if task != nil {
		text = briefing.Task(task, w.Files(), share)
		// A log beside the plan is also the plan's own, and is shown or withheld with it.
		if log != nil && log.Path == w.Folder.File(phased.ProgressFile) && !briefing.ShowsLog(task) {
			return text
		}
	} else if errors.Is(w.WhyNot, phased.ErrAmbiguous) {
		text = briefing.Ambiguous
	}
	if log != nil {
		text += briefing.Log(log, limit-briefing.Length(text))
	}
	return text
}
