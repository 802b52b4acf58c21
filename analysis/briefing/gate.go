package briefing

import (
	"fmt"
	"strconv"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/analysis/plan"
)

const defaultGateCap = 20

// A Verdict is the answer to an agent that is about to stop.
type Verdict struct {
	Block   bool
	Message string       // for the agent if it is blocked, and otherwise for the user; may be empty
	Record  []edit.Write // the counters to store before blocking
}

// Gate decides whether an agent may stop. Continuing says that a Stop hook has already kept this
// turn going. The counters are the convention's own files, so its scripts share the cap.
func Gate(t *phased.Task, files plan.Files, getenv func(string) string, continuing bool) Verdict {
	count, phase := t.Reached(), t.InProgress()
	if count.Complete == count.Total {
		return Verdict{}
	}
	report := fmt.Sprintf("[planls] Task in progress (%d/%d phases complete)", count.Complete, count.Total)
	if !t.Modes.Gated || continuing || phase == nil {
		return Verdict{Message: fmt.Sprintf("%s: %d in progress, %d pending.", report, count.Partial, count.NotStarted)}
	}

	blocksFile, ledgerFile := t.Folder.File(phased.StopBlocksFile), t.Folder.File(phased.LastLedgerFile)
	counter := func(path string) int {
		text, _ := files.Text(path)
		return number(strings.TrimSpace(text), 0)
	}
	blocks, most, lines := counter(blocksFile), number(getenv("PWF_GATE_CAP"), defaultGateCap), t.Ledgers.Lines()
	switch {
	case blocks >= most:
		return Verdict{Message: fmt.Sprintf("%s; gate cap reached (%d/%d).", report, blocks, most)}
	case blocks > 0 && lines == counter(ledgerFile):
		return Verdict{Message: report + "; no progress since last gate block."}
	}
	name := shorten(phase.String(), 20)
	if !isWithheld(t) {
		name = "the phase titled " + strconv.Quote(shorten(defuse(phase.Title), 80))
	}
	return Verdict{
		Block: true,
		Message: fmt.Sprintf("%s. The plan is gated and %s is still in progress (block %d/%d). "+
			"Finish it and mark it complete, or record what stands in the way with `planls ledger add`.", report, name, blocks+1, most),
		Record: []edit.Write{{Path: blocksFile, Text: fmt.Sprintln(blocks + 1)}, {Path: ledgerFile, Text: fmt.Sprintln(lines)}},
	}
}

// number reads a text that is all digits.
func number(text string, otherwise int) int {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return otherwise
	}
	return int(n)
}
