package format

import "planls/analysis/evidence"

type repositoryRecord struct {
	Verdict evidence.Kind  `json:"verdict"`
	Commits []commitRecord `json:"commits"`
	Found   []string       `json:"found"`
	Missing []string       `json:"missing"`
}

type commitRecord struct {
	Hash    string `json:"hash"`
	Date    string `json:"date"`
	Subject string `json:"subject"`
}

func (r repositoryRecord) String() string { return string(r.Verdict) }

// repositoryOf counts a name that is not yet committed as found, since it is there.
func repositoryOf(v evidence.Verdict) *repositoryRecord {
	if v.Kind == evidence.None {
		return nil
	}
	r := &repositoryRecord{v.Kind, []commitRecord{}, append(append([]string{}, v.Found...), v.Uncommitted...), append([]string{}, v.Missing...)}
	for _, commit := range v.Commits {
		r.Commits = append(r.Commits, commitRecord{commit.Hash, Instant(commit.Date()), commit.Subject})
	}
	return r
}
