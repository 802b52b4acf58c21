package phased

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Events are the kinds of ledger entry.
var Events = []string{"progress", "phase_complete", "error", "gate_block", "attest", "note"}

// A Ledger is one agent's log of events, with one JSON object on each line.
type Ledger struct {
	Path, Agent string
	Text        string
	LastEvent   string // empty unless the last line has one of the [Events]
	entries     int
	lastTick    int64
	faults      []ledgerFault
}

type ledgerFault struct {
	line source.Span // with its ending
	why  string
}

// Ledgers are all those of one plan, in the order of their names.
type Ledgers []Ledger

func ledgerFile(agent string) string { return "ledger-" + agent + ".jsonl" }

// readLedgers reads the ledgers in a plan's folder.
func readLedgers(folder Folder, files plan.Files) (ledgers Ledgers) {
	for _, name := range files.Names(string(folder)) {
		agent := strings.TrimSuffix(strings.TrimPrefix(name, "ledger-"), ".jsonl")
		if name != ledgerFile(agent) {
			continue
		}
		if text, ok := files.Text(folder.File(name)); ok {
			ledger := Ledger{Path: folder.File(name), Agent: agent, Text: text}
			ledger.read()
			ledgers = append(ledgers, ledger)
		}
	}
	return ledgers
}

func (l *Ledger) read() {
	var at source.Span
	for line := range strings.Lines(l.Text) {
		at = source.Span{Start: at.End, End: at.End + len(line)}
		l.LastEvent = ""
		if !gjson.Valid(line) {
			why := "is not valid JSON"
			if strings.TrimSpace(line) == "" {
				why = "is blank"
			}
			l.faults = append(l.faults, ledgerFault{at, why})
			continue
		}
		tick, event := gjson.Get(line, "tick"), gjson.Get(line, "event").Str
		if tick.Type != gjson.Number {
			l.faults = append(l.faults, ledgerFault{at, "has no tick"})
			continue
		}
		l.entries, l.lastTick = l.entries+1, max(l.lastTick, tick.Int())
		if slices.Contains(Events, event) {
			l.LastEvent = event
		} else {
			l.faults = append(l.faults, ledgerFault{at, "has the unknown event '" + event + "'"})
		}
	}
}

// Lines counts the lines of all the ledgers, which is how the stop gate measures progress.
func (ledgers Ledgers) Lines() (lines int) {
	for _, l := range ledgers {
		for range strings.Lines(l.Text) {
			lines++
		}
	}
	return lines
}

// LedgerSummary is the state of a run in the scripts' layout, with the reader's count. It holds
// no times and no summaries, so it stays the same for as long as nothing happens.
func (t *Task) LedgerSummary() string {
	return "=== RUN LEDGER ===\n" + strings.Join(t.ledgerFacts(), "\n") + "\n==================\n"
}

func (t *Task) ledgerFacts() []string {
	count := t.Reached()
	entries, current := 0, "none"
	var agents []string
	for _, l := range t.Ledgers {
		entries += l.entries
		agents = append(agents, "agent "+source.Printable(l.Agent)+": "+cmp.Or(l.LastEvent, "none"))
	}
	if phase := t.InProgress(); phase != nil {
		current = source.Printable(t.outline.In(phase.Heading))
	}
	return append([]string{
		fmt.Sprintf("entries: %d", entries), fmt.Sprintf("phases: %d/%d complete", count.Complete, count.Total), "in_progress: " + current,
	}, agents...)
}

// An Entry is one line of a ledger, with its keys in the scripts' order.
type Entry struct {
	Tick    int64    `json:"tick"` // set by [Task.Record], as is Time
	Time    string   `json:"ts"`
	Agent   string   `json:"agent"`
	Phase   string   `json:"phase"`
	Event   string   `json:"event"` // one of the [Events]
	Summary string   `json:"summary"`
	Files   []string `json:"files"`
}

// ErrNoSummary is why an entry that says nothing is refused.
var ErrNoSummary = errors.New("a ledger entry needs a summary")

// Record is the edit to add an entry to its agent's ledger, with the next tick of any ledger.
func (t *Task) Record(e Entry, now time.Time) (edit.Write, error) {
	const longestSummary = 200 // bytes
	if e.Summary = source.Printable(e.Summary); strings.TrimSpace(e.Summary) == "" {
		return edit.Write{}, ErrNoSummary
	}
	e.Summary = strings.ToValidUTF8(e.Summary[:min(len(e.Summary), longestSummary)], "")
	e.Agent = cmp.Or(strings.Join(strings.FieldsFunc(e.Agent, func(r rune) bool { return !inName(r) }), ""), "main")
	e.Time, e.Tick = now.UTC().Format(time.RFC3339), 1
	if e.Files == nil {
		e.Files = []string{} // the scripts write a list, never null
	}

	var text strings.Builder
	for _, l := range t.Ledgers {
		e.Tick = max(e.Tick, l.lastTick+1)
		if l.Agent == e.Agent && l.Text != "" {
			text.WriteString(strings.TrimSuffix(l.Text, "\n") + "\n")
		}
	}
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(e)
	return edit.Write{Path: t.Folder.File(ledgerFile(e.Agent)), Text: text.String()}, err
}
