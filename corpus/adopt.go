package corpus

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/plan"
	"planls/corpus/disk"
)

// Plans outside the usual folders join the corpus by being opened or named.

func plansFolder(dir, root string) Folder {
	source := plan.Project
	switch filepath.Base(filepath.Dir(dir)) {
	case ".claude":
		source = plan.Claude
	case ".cursor":
		source = plan.Cursor
	}
	return Folder{
		Dir: dir, Pattern: anyMarkdown, Depth: plan.SubfolderDepth, Why: "a folder named plans",
		Place: plan.Place{Source: source, Root: root},
	}
}

// neighbourhood is the rule by which a folder outside the usual places would join the corpus.
func (c *Corpus) neighbourhood(dir string) Folder {
	source := c.agentSource(dir)
	if source != "" {
		place := plan.Place{Source: source, Agent: true, Candidate: source == plan.Antigravity}
		return Folder{Dir: dir, Pattern: anyMarkdown, Why: "holds an opened plan", Place: place}
	}
	root := c.rootFor(dir)
	for _, plans := range []string{dir, filepath.Dir(dir)} {
		if filepath.Base(plans) == "plans" && disk.Within(root, plans) {
			return plansFolder(plans, root)
		}
	}
	return candidates(dir, anyMarkdown, root, "holds an opened plan")
}

func (c *Corpus) join(f Folder) {
	if !slices.ContainsFunc(c.joined, func(other Folder) bool { return other.Dir == f.Dir && other.Pattern == f.Pattern }) {
		c.joined = append(c.joined, f)
	}
}

// Adopt finds out whether a file outside the known folders is a plan. If so, its folder and its
// project join the corpus, and it reports true.
func (c *Corpus) Adopt(path string) bool {
	if !plan.IsMarkdown(path) || plan.IsIndexFile(path) {
		return false
	}
	f := c.neighbourhood(filepath.Dir(path))
	if f.Candidate && !c.inFoldersOf(f.Root, path) && !c.looksLikePlan(f.place(path)) || c.excluded(f.place(path)) {
		return false
	}
	if f.Root != "" {
		c.AddProject(f.Root)
	}
	c.join(f)
	c.Rescan()
	return true
}

// inFoldersOf reports whether a project that is not in the corpus would take a file as a plan.
func (c *Corpus) inFoldersOf(root, path string) bool {
	if root == "" || c.projectAt(root) != nil {
		return false
	}
	p := &project{root: root, dir: root}
	p.load(c.userConfig)
	return slices.ContainsFunc(c.projectFolders(p), func(f Folder) bool { return !f.Candidate && f.Holds(path) })
}

func (c *Corpus) looksLikePlan(place plan.Place) bool {
	text, _ := c.Text(place.Path)
	return analysis.MayBePlan(place.Path, text) && c.read(place).plan != nil
}

// Include adds what a user names on the command line: a folder with its plans, or a file, which
// is a plan whatever its name. It takes effect at the next [Corpus.Rescan].
func (c *Corpus) Include(path string) {
	dir := path
	if !disk.IsFolder(path) {
		dir = filepath.Dir(path)
	}
	f := c.neighbourhood(dir)
	if f.Root != "" {
		c.AddProject(f.Root)
		if dir == path && f.Candidate {
			c.addProject(f.Root, dir)
		}
	}
	f.Why = "named on the command line"
	if dir == path && f.Agent {
		return // an agent folder keeps its own rule
	}
	c.join(f)
	if dir != path {
		c.joinFile(f.place(path), f.Why)
	}
}

// joinFile makes one file a plan, whatever it holds.
func (c *Corpus) joinFile(place plan.Place, why string) {
	escapeGlob := strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]").Replace
	dir, pattern := filepath.Dir(place.Path), escapeGlob(filepath.Base(place.Path))
	place.Path, place.Candidate = "", false
	c.join(Folder{Dir: dir, Pattern: pattern, Why: why, Place: place})
}

// noteRelatives remembers the files beside a plan that its header names, if that folder's
// Markdown is not all taken for plans.
func (c *Corpus) noteRelatives(p *plan.Plan) {
	dir := filepath.Dir(p.Path)
	if !slices.ContainsFunc(c.joined, func(f Folder) bool { return f.Candidate && f.Dir == dir }) {
		return
	}
	for _, key := range [...]string{plan.KeyParent, plan.KeySupersededBy} {
		if field := p.Stored.Field(key); field.Ours() {
			c.relatives = append(c.relatives, filepath.Join(dir, field.Value+".md"))
		}
	}
}

// joinRelatives takes those files for plans too.
func (c *Corpus) joinRelatives() {
	for ; len(c.relatives) > 0; c.relatives = c.relatives[1:] {
		if place, ok := c.placeOf(c.relatives[0]); ok && place.Candidate && c.Exists(place.Path) && c.graph.At(place.Path) == nil {
			c.joinFile(place, "named by a plan beside it")
			c.readRules()
			c.reread(place.Path)
		}
	}
}
