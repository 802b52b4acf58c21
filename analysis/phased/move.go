package phased

import (
	"path/filepath"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/plan"
)

// MoveAway implements [convention.Mover]. It offers a plan in the root a folder to itself, unless
// it has an attestation, a mode or a ledger, which would stay behind.
func (Convention) MoveAway(lead string, files plan.Files) []edit.Fix {
	root := filepath.Dir(lead)
	folder := filepath.Join(planningFolder, filepath.Base(root))
	fix := edit.Offer("Move " + PlanFile + " into " + filepath.ToSlash(folder))
	for _, name := range files.Names(root) {
		switch {
		case name == PlanFile || name == FindingsFile:
			move := edit.Move{To: filepath.Join(root, folder, name)}
			fix.Edits = append(fix.Edits, edit.On{Path: filepath.Join(root, name), Edits: []edit.Edit{move}})
		case name == rootAttestationFile || name == modeFile || strings.HasPrefix(name, "ledger-"):
			return nil
		}
	}
	return []edit.Fix{fix}
}
