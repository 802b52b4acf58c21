package phased

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/plan"
)

const rootAttestationFile = ".plan-attestation"

// An Attestation compares a plan's bytes with those that its owner last vouched for.
type Attestation struct {
	Path     string // of the file that holds the hash, whether or not it exists
	Expected string // as written there; empty if the plan is not attested
	Actual   string // the plan's SHA-256 in hex
}

// readAttestation hashes the plan in a folder and reads the hash beside it.
func readAttestation(folder Folder, files plan.Files) Attestation {
	raw, _ := files.Bytes(folder.File(PlanFile))
	a := attestationOf(folder, raw)
	text, read := files.Text(a.Path)
	a.Expected = withoutSpace(text)
	if !read && files.Exists(a.Path) {
		a.Expected = "unreadable" // which matches no plan
	}
	return a
}

func attestationOf(folder Folder, raw []byte) Attestation {
	name, sum := ".attestation", sha256.Sum256(raw)
	if folder.isRoot() {
		name = rootAttestationFile
	}
	return Attestation{Path: folder.File(name), Actual: hex.EncodeToString(sum[:])}
}

// Claimed is the expected hash in a form that is safe to show. Its file may be a link to any other.
func (a Attestation) Claimed() string {
	if len(a.Expected) != len(a.Actual) || strings.Trim(a.Expected, "0123456789abcdef") != "" {
		return "(not a hash)"
	}
	return a.Expected
}

// Missing reports whether the plan is not attested at all.
func (a Attestation) Missing() bool { return a.Expected == "" }

// Intact reports whether the plan is attested as it stands.
func (a Attestation) Intact() bool { return a.Expected == a.Actual }

// Broken reports whether the plan has changed since it was attested.
func (a Attestation) Broken() bool { return !a.Missing() && !a.Intact() }

// Attest is the fix that vouches for the plan as it stands. That is never done unasked.
func (a Attestation) Attest() edit.Fix {
	return edit.Offer("Attest the plan as it stands", edit.Write{Path: a.Path, Text: a.Actual + "\n"})
}

// Clear is the fix that removes the attestation.
func (a Attestation) Clear() edit.Fix {
	return edit.Offer("Clear the attestation", edit.Remove{Path: a.Path})
}
