package status

import "testing"

func TestReword(t *testing.T) {
	for _, c := range []struct {
		value string
		isKey bool
		to    Status
		want  string
	}{
		{"Draft", false, Complete, "Complete"},
		{"🚧 In progress (see the log)", false, Complete, "✅ Complete (see the log)"},
		{"**DONE** ✅", false, Partial, "**IN PROGRESS** 🚧"},
		{"**✅**", false, Partial, "**🚧**"},
		{"✅", false, Superseded, "Superseded ~~✅~~"},
		{"Draft → Done", false, Partial, "In progress ~~Draft → Done~~"},
		{"Not Started", false, Partial, "In Progress"},
		{"Approved", false, Complete, "Complete"},
		{"Ready for implementation", false, Complete, "Complete"},
		{"Superseded", false, Partial, "In progress"},
		{"✅ Implemented", false, Superseded, "Superseded"},
		{"Phase 1 done, phase 2 pending", false, Complete, "Complete ~~Phase 1 done, phase 2 pending~~"},
		{"Complete ~~Phase 1 done~~", false, NotStarted, "Not started ~~Phase 1 done~~"},
		{"Completed 2026-01-05", false, Partial, "In progress ~~Completed 2026-01-05~~"},
		{"Draft, awaiting review", false, Complete, "Complete ~~Draft, awaiting review~~"},
		{"complete (confirmed) — shipped in 2.1", false, NotStarted, "not started ~~complete (confirmed) — shipped in 2.1~~"},
		{"✅ 已完成", false, NotStarted, "未开始"},
		{"进行中", false, Complete, "已完成"},
		{"已完成", false, NotStarted, "未开始"},
		{"未着手", false, Partial, "進行中"},
		{"완료", false, NotStarted, "미착수"},
		{"Entwurf", false, Complete, "Abgeschlossen"},
		{"todo", true, Complete, "done"},
		{"done", true, Partial, "in-progress"},
		{"pending", true, Partial, "in_progress"},
		{"in_progress", true, Complete, "completed"},
		{"active", true, Complete, "completed"},
		{"To Do", true, Partial, "In Progress"},
		{"Done", true, NotStarted, "To Do"},
	} {
		got := Reword(c.value, c.to, c.isKey)
		if got != c.want || Said(got) != c.to || Reword(got, c.to, c.isKey) != got {
			t.Errorf("Reword(%q, %s) = %q, which reads as %q; want %q", c.value, c.to, got, Said(got), c.want)
		}
	}
}

func TestRewordLeavesWhatDoesNotContradict(t *testing.T) {
	for value, to := range map[string]Status{
		"Shipped in 2.1": Complete, "Approved": NotStarted, "Blocked on review": Partial,
		"see the tracker": Complete, "California": Complete, "": Complete, "Draft": Unknown,
	} {
		if got := Reword(value, to, false); got != value {
			t.Errorf("Reword(%q, %s) = %q", value, to, got)
		}
	}
}
