package status

import "testing"

func TestHalted(t *testing.T) {
	for value, want := range map[string]bool{
		"Blocked on review": true, "⏸️ **On-hold**": true, "CANCELLED (see the next plan)": true, "Won't do": true, "已暂停": true,
		"❌ Not doing": true, "Obsolete": true, "No longer needed": true, "Won’t implement": true,
		"Done, phase 3 deferred": true, "Draft": false, "Unblocked": false, "no longer blocked": false, "not abandoned": false, "": false,
	} {
		if Halted(value) != want {
			t.Errorf("Halted(%q) is not %v", value, want)
		}
	}
}

func TestOnlyTheLatestStateHalts(t *testing.T) {
	if Halted("Blocked → Done") || !Halted("Blocked → ask the vendor") || !Dropped("Draft → Cancelled") || Dropped("Cancelled → In progress") {
		t.Error("a transition is not read by its last state")
	}
}
