package hook

import (
	"path/filepath"

	"planls/analysis/briefing"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/codeactions"
	"planls/corpus/discovery"
	"planls/corpus/disk"
	"planls/corpus/transcripts"
)

// writtenMarkdown is the absolute path of the file that the tool changes, if that could be a plan.
func (c *call) writtenMarkdown() (path string, ok bool) {
	path = c.written
	if !plan.IsMarkdown(path) {
		return "", false
	}
	if !filepath.IsAbs(path) && path[0] != '~' {
		path = filepath.Join(c.cwd, path)
	}
	return c.env.Expand(path), true
}

func (c *call) preToolUse() (reply, error) {
	if path, ok := c.writtenMarkdown(); ok {
		c.corpus.RememberCuration(path)
	}
	w := c.work()
	task, err := w.Task()
	if task == nil {
		return reply{}, err
	}
	return reply{context: briefing.Recitation(task, w.Files())}, nil
}

func (c *call) postToolUse() (reply, error) {
	if path, ok := c.writtenMarkdown(); ok {
		c.corpus.AddProject(discovery.ProjectRoot(c.env, c.cwd))
		if n := c.corpus.Find(path); n != nil {
			return c.planWritten(n)
		}
	}
	// A subagent would use up the reminder that is meant for whoever keeps the log.
	if c.written == "" || c.host != claudeCode || c.subagent {
		return reply{}, nil
	}
	if paths := c.work().Paths(); len(paths) > 0 && c.reminded().Claim() {
		return reply{context: briefing.Reminder(paths...)}, nil
	}
	return reply{}, nil
}

// planWritten brings a plan's header up to date, and reports what is wrong with the plan even if it cannot.
func (c *call) planWritten(n *lineage.Node) (r reply, err error) {
	lost := c.corpus.LostCuration(n.Plan)
	if n.Agent || n.Stored.HasBlock || len(lost) > 0 {
		c.corpus.UseSessions(transcripts.Cached(c.env.Transcripts(), c.transcript, transcripts.AntigravityLog(n.Path)))
		if edits := append(c.workspaceProject(n), lost...); len(edits) > 0 {
			_, err = c.corpus.Apply(n, edits...)
		}
		if err == nil && len(lost) > 0 {
			r.context = briefing.HeaderRestored
		}
		if err == nil {
			err = c.backfill(lineage.Backfill{CapPartial: true}, n)
			c.corpus.RememberCuration(n.Path)
		}
	}
	c.corpus.Expand(n)
	advice := func(f plan.Finding) string { return codeactions.Advice(n, f) }
	r.context += briefing.Findings(n.Plan, c.corpus.Findings(n), advice, briefing.Limit-briefing.Length(r.context))
	return r, err
}

// workspaceProject names the project of an Antigravity plan whose transcript does not.
func (c *call) workspaceProject(n *lineage.Node) []edit.Edit {
	if c.host != antigravity || !n.Agent || n.CompanionOf != "" {
		return nil
	}
	if n.Project() != "" || n.Stored.Field(plan.KeyProject).Blank || codeactions.SharesID(n) {
		return nil
	}
	hostFolder := filepath.Join(c.env.Home, ".gemini")
	for _, dir := range c.workspaces {
		dir = filepath.Clean(dir)
		if filepath.IsAbs(dir) && dir != c.env.Home && dir != filepath.Dir(dir) && !disk.Within(hostFolder, dir) {
			return []edit.Edit{edit.Set{Key: plan.KeyProject, Value: filepath.Base(dir)}}
		}
	}
	return nil
}
