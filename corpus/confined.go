package corpus

import "planls/analysis/plan"

// Confined is a view of the files in which whatever really lies outside a root is missing.
// A cloned repository can hold a symbolic link to any of the user's secrets.
func (c *Corpus) Confined(root string) plan.Files { return confined{c, realPath(root)} }

type confined struct {
	plan.Files
	root string
}

func (f confined) Exists(path string) bool {
	return f.Files.Exists(path) && Within(f.root, realPath(path))
}

func (f confined) Text(path string) (string, bool) {
	if !f.Exists(path) {
		return "", false
	}
	return f.Files.Text(path)
}

func (f confined) Bytes(path string) ([]byte, bool) {
	if !f.Exists(path) {
		return nil, false
	}
	return f.Files.Bytes(path)
}
