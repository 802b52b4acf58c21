package ops

import (
	"fmt"
	"io/fs"
	"path/filepath"

	"planls/analysis/lineage"
	"planls/codeactions"
)

// Archive moves finished, superseded or abandoned plans into their project's done or archive folder.
type Archive struct{ Plans []string }

// Prepare is a [Preparation].
func (r Archive) Prepare(s *Snapshot) (Change, error) {
	plans, err := s.LookupPlans(r.Plans...)
	if err != nil {
		return nil, err
	}
	return codeactions.Archive(s, shelves{s}, plans...)
}

// Archivable picks, among a project's plans that are over and not yet archived, those that can be
// moved. It says why the others stay.
func Archivable(s *Snapshot, plans []*lineage.Node) (movable []*lineage.Node, staying []error) {
	for _, n := range Readable(plans) {
		if n.Root == "" || !codeactions.IsOver(n) || codeactions.IsArchived(n) {
			continue
		}
		if _, err := codeactions.ArchivePath(s, shelves{s}, n); err != nil {
			staying = append(staying, fmt.Errorf("'%s' stays: %w", n.ID(), err))
		} else {
			movable = append(movable, n)
		}
	}
	return movable, staying
}

// shelves implements [codeactions.Shelves].
type shelves struct{ *Snapshot }

func (s shelves) WouldFind(path string) bool {
	_, found := s.Scope().Place(path)
	return found
}

func (shelves) FilesBelow(folder string) (paths []string, _ error) {
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil, entry.IsDir():
			return err
		case !entry.Type().IsRegular():
			return fmt.Errorf("%s is a link or a special file; move the folder by hand", path)
		}
		paths = append(paths, path)
		return nil
	})
	return paths, err
}
