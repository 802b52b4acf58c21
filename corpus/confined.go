package corpus

import (
	"fmt"

	"planls/analysis/plan"
	"planls/codeactions"
)

// Confined is a view of the files of a project, which need not be in the corpus. A link that is
// not followed is missing from it.
func (c *Corpus) Confined(root string) plan.Files {
	return confined{files{c.overlay, c.disk.With(root)}}
}

type confined struct{ files }

func (f confined) Exists(path string) bool { return f.files.Exists(path) && f.disk.Check(path) == nil }

// Confine implements [codeactions.Workspace], so that a dry run and an editor's edit are refused as a write would be.
func (c *Corpus) Confine(root string, file *codeactions.FileChange) error {
	if err := c.disk.With(root).CheckWrite(file.Path, file.Removed); err != nil {
		return fmt.Errorf("will not write %s: %w", file.Path, err)
	}
	return nil
}
