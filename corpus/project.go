package corpus

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/disk"
)

// A project is a folder whose plan folders are in the corpus.
type project struct {
	root       string
	dir        string // where its plan folders are looked for: the root, or a package below it
	config     config.Config
	severities map[string]plan.Severity // its own over the user's
}

func (p *project) load(user config.Config) {
	p.config = config.Read(filepath.Join(p.root, config.ProjectFile), true)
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

// AddProjectAround adds a folder's project, with the plan folders of any package on the way down to it.
func (c *Corpus) AddProjectAround(dir string) {
	root := ProjectRoot(c.Env, dir)
	c.AddProject(root)
	for dir = cmp.Or(plan.Holder(dir), dir); dir != root && disk.Within(root, dir); dir = filepath.Dir(dir) {
		c.addProject(root, dir)
	}
}

func (c *Corpus) addProject(root, dir string) {
	if c.inAgentFolder(disk.RealPath(dir)) || slices.ContainsFunc(c.projects, func(p *project) bool { return p.dir == dir }) {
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
func (c *Corpus) Configs() []config.Config {
	configs := []config.Config{c.userConfig}
	for _, root := range c.Roots() {
		configs = append(configs, c.projectAt(root).config)
	}
	return slices.DeleteFunc(configs, func(file config.Config) bool { return file.Path == "" })
}

// ConfigFault says what is wrong with the first configuration file that is not in force, if any.
func (c *Corpus) ConfigFault() error {
	for _, config := range c.Configs() {
		if config.Err != nil {
			return config.Err
		}
	}
	return nil
}

// ProjectRoot is the nearest folder, at or above one, that is a git root or has our configuration.
// Failing that it is the folder that holds the plans folder, if dir lies in one, or else dir. A
// home folder kept in git is not the project of everything in it.
func ProjectRoot(e config.Env, dir string) string {
	for at := dir; at != e.Home && at != filepath.Dir(at); at = filepath.Dir(at) {
		if isRoot(at) {
			return at
		}
	}
	return cmp.Or(plan.Holder(dir), dir)
}

func isRoot(dir string) bool {
	return disk.Exists(filepath.Join(dir, ".git")) || disk.Exists(filepath.Join(dir, config.ProjectFile))
}

// rootFor is the project that a folder belongs to: the innermost known one, unless a repository
// of its own lies between.
func (c *Corpus) rootFor(dir string) string {
	own, innermost := ProjectRoot(c.Env, dir), ""
	for _, p := range c.projects {
		if disk.Within(p.root, dir) && len(p.root) > len(innermost) && p.root != c.Env.Home {
			innermost = p.root
		}
	}
	// A folder of unrelated projects may be the workspace or the working directory.
	if innermost == "" || len(own) > len(innermost) && (isRoot(own) || own != dir && !isRoot(innermost)) {
		return own
	}
	return innermost
}
