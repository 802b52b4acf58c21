package corpus

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/plan"
)

// A project is a folder whose plan folders are in the corpus.
type project struct {
	root       string
	dir        string // where its plan folders are looked for: the root, or a package below it
	config     Config
	severities map[string]plan.Severity // its own over the user's
}

func (p *project) load(user Config) {
	p.config = readConfig(filepath.Join(p.root, ProjectConfigFile), true)
	p.severities = map[string]plan.Severity{}
	maps.Copy(p.severities, user.Severity)
	maps.Copy(p.severities, p.config.Severity)
}

func (c *Corpus) projectAt(root string) *project {
	for _, p := range c.projects {
		if p.root == root {
			return p
		}
	}
	return nil
}

// AddProject makes a folder a project. It takes effect at the next [Corpus.Rescan].
func (c *Corpus) AddProject(root string) { c.addProject(root, root) }

func (c *Corpus) addProject(root, dir string) {
	if c.inAgentFolder(realPath(dir)) || slices.ContainsFunc(c.projects, func(p *project) bool { return p.dir == dir }) {
		return
	}
	c.projects = append(c.projects, &project{root: root, dir: dir})
	if filepath.Base(dir) == "plans" {
		c.join(plansFolder(dir, root))
	}
}

// RemoveProject undoes [Corpus.AddProject], but for the plans that are open.
func (c *Corpus) RemoveProject(root string) {
	c.projects = slices.DeleteFunc(c.projects, func(p *project) bool { return p.root == root })
	c.joined = slices.DeleteFunc(c.joined, func(f Folder) bool { return f.Root == root })
	c.Rescan()
	for path, text := range c.overlay {
		c.SetBuffer(path, text)
	}
}

// Roots lists the projects' folders, in the order they were added.
func (c *Corpus) Roots() []string {
	var roots []string
	for _, p := range c.projects {
		if !slices.Contains(roots, p.root) {
			roots = append(roots, p.root)
		}
	}
	return roots
}

// Configs lists the configuration files that exist, the user's first.
func (c *Corpus) Configs() []Config {
	configs := []Config{c.userConfig}
	for _, root := range c.Roots() {
		configs = append(configs, c.projectAt(root).config)
	}
	return slices.DeleteFunc(configs, func(config Config) bool { return config.Path == "" })
}

// ProjectRoot is the git root at or above a folder. Outside a repository it is the folder that
// holds the plans folder, if dir lies in one, or else dir. A home folder kept in git is not the
// project of everything in it.
func (e Env) ProjectRoot(dir string) string {
	for at := dir; at != e.Home && at != filepath.Dir(at); at = filepath.Dir(at) {
		if exists(filepath.Join(at, ".git")) {
			return at
		}
	}
	slashed := filepath.ToSlash(dir) + "/"
	for _, layout := range []string{".claude/plans", ".cursor/plans", "thoughts/shared/plans", "docs/plans", ".planning", ".kiro/plan", "plans"} {
		i := strings.LastIndex(slashed, "/"+layout+"/")
		if i <= 0 || strings.Count(slashed[i+len(layout)+2:], "/") > subfolderDepth {
			continue
		}
		root := dir[:i]
		if layout == "plans" && filepath.Base(filepath.Dir(root)) == "docs" {
			return filepath.Dir(filepath.Dir(root))
		}
		return root
	}
	return dir
}

// rootFor is the project that a folder belongs to: the innermost known one, unless a repository
// of its own lies between.
func (c *Corpus) rootFor(dir string) string {
	own, innermost := c.Env.ProjectRoot(dir), ""
	for _, p := range c.projects {
		if Within(p.root, dir) && len(p.root) > len(innermost) && p.root != c.Env.Home {
			innermost = p.root
		}
	}
	// A folder of unrelated projects may be the workspace or the working directory.
	if innermost == "" || len(own) > len(innermost) && (exists(filepath.Join(own, ".git")) || own != dir && !exists(filepath.Join(innermost, ".git"))) {
		return own
	}
	return innermost
}

func plansFolder(dir, root string) Folder {
	source := map[string]plan.Source{".claude": plan.Claude, ".cursor": plan.Cursor}[filepath.Base(filepath.Dir(dir))]
	return Folder{
		Dir: dir, Pattern: anyMarkdown, Depth: subfolderDepth, Why: "a folder named plans",
		Place: plan.Place{Source: cmp.Or(source, plan.Project), Root: root},
	}
}

// neighbourhood is the rule by which a folder outside the usual places would join the corpus.
func (c *Corpus) neighbourhood(dir string) Folder {
	source := c.agentSource(dir)
	if source != "" {
		place := plan.Place{Source: source, Agent: true, Unsure: source == plan.Antigravity}
		return Folder{Dir: dir, Pattern: anyMarkdown, Why: "holds an opened plan", Place: place}
	}
	root := c.rootFor(dir)
	for _, plans := range []string{dir, filepath.Dir(dir)} {
		if filepath.Base(plans) == "plans" && Within(root, plans) {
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
	if f.Unsure && !c.inFoldersOf(f.Root, path) && !c.looksLikePlan(f.place(path)) || c.excluded(f.place(path)) {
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
	return slices.ContainsFunc(c.projectFolders(p), func(f Folder) bool { return !f.Unsure && f.Holds(path) })
}

func (c *Corpus) looksLikePlan(place plan.Place) bool {
	text, _ := c.Text(place.Path)
	return analysis.MayBePlan(place.Path, text) && c.read(place).plan != nil
}

// Include adds what a user names on the command line: a folder with its plans, or a file, which
// is a plan whatever its name. It takes effect at the next [Corpus.Rescan].
func (c *Corpus) Include(path string) {
	dir := path
	if !isFolder(path) {
		dir = filepath.Dir(path)
	}
	f := c.neighbourhood(dir)
	if f.Root != "" {
		c.AddProject(f.Root)
		if dir == path && f.Unsure {
			c.addProject(f.Root, dir)
		}
	}
	if f.Why = "named on the command line"; dir == path && f.Agent {
		return // an agent folder keeps its own rule
	}
	c.join(f)
	if dir != path {
		f.Dir, f.Pattern, f.Depth, f.Unsure = dir, filepath.Base(path), 0, false
		f.Pattern = strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]").Replace(f.Pattern)
		c.join(f)
	}
}
