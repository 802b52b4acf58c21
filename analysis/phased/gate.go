package phased

import (
	"fmt"
	"strconv"
	"strings"

	"planls/analysis/briefing"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
)

const defaultGateCap = 20

// Stop implements [convention.Gate]. The counters are the convention's own files, so its scripts share the cap.
func (t *Task) Stop(files plan.Files, getenv func(string) string, continuing bool) convention.Verdict {
	count, phase := t.Reached(), t.InProgress()
	if count.Complete == count.Total {
		return convention.Verdict{}
	}
	report := fmt.Sprintf("[planls] Task in progress (%d/%d phases complete)", count.Complete, count.Total)
	if !t.modes.Gated || continuing || phase == nil {
		return convention.Verdict{Message: fmt.Sprintf("%s: %d in progress, %d pending.", report, count.Partial, count.NotStarted)}
	}

	blocksFile, ledgerFile := t.Folder.File(stopBlocksFile), t.Folder.File(lastLedgerFile)
	counter := func(path string) int {
		text, _ := files.Text(path)
		return briefing.Number(strings.TrimSpace(text), 0)
	}
	blocks, most, lines := counter(blocksFile), briefing.Number(getenv("PWF_GATE_CAP"), defaultGateCap), 0
	for _, l := range t.ledgers {
		lines += l.lines // the only measure of progress that the scripts' gate has
	}
	switch {
	case blocks >= most:
		return convention.Verdict{Message: fmt.Sprintf("%s; gate cap reached (%d/%d).", report, blocks, most)}
	case blocks > 0 && lines == counter(ledgerFile):
		return convention.Verdict{Message: report + "; no progress since last gate block."}
	}
	name := briefing.Shorten(phase.String(), 20)
	if !t.isWithheld() {
		name = "the phase titled " + strconv.Quote(briefing.Shorten(briefing.Defuse(phase.Title), 80))
	}
	return convention.Verdict{
		Block: true,
		Message: fmt.Sprintf("%s. The plan is gated and %s is still in progress (block %d/%d). "+
			"Finish it and mark it complete, or record what stands in the way with `planls ledger add`.", report, name, blocks+1, most),
		Record: []edit.Edit{edit.Write{Path: blocksFile, Text: fmt.Sprintln(blocks + 1)}, edit.Write{Path: ledgerFile, Text: fmt.Sprintln(lines)}},
	}
}
