package phased

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Events are the kinds of ledger entry.
var Events = []string{"progress", "phase_complete", "error", "gate_block", "attest", "note"}

// A ledger is one agent's log of events, with one JSON object on each line.
type ledger struct {
	path, agent, text string
	lastEvent         string // empty unless the last line has one of the [Events]
	lines, entries    int
	lastTick          int64
	faults            []ledgerFault
	unread            bool // it is there, but past the size limit or otherwise unreadable
}

type ledgerFault struct {
	line source.Span // with its ending
	why  string
}

func ledgerFile(agent string) string { return "ledger-" + agent + ".jsonl" }

// readLedgers reads the ledgers in a plan's folder, in the order of their names.
func readLedgers(folder Folder, files plan.Files) (ledgers []ledger) {
	for _, name := range files.Names(string(folder)) {
		agent := strings.TrimSuffix(strings.TrimPrefix(name, "ledger-"), ".jsonl")
		if name != ledgerFile(agent) {
			continue
		}
		if text, ok := files.Text(folder.File(name)); ok {
			ledgers = append(ledgers, readLedger(folder.File(name), agent, text))
		} else {
			ledgers = append(ledgers, ledger{path: folder.File(name), agent: agent, unread: true})
		}
	}
	return ledgers
}

// UnreadLedger is the path of a ledger that is there but cannot be read, or "".
func (t *Task) UnreadLedger() string {
	if i := slices.IndexFunc(t.ledgers, func(l ledger) bool { return l.unread }); i >= 0 {
		return t.ledgers[i].path
	}
	return ""
}

func readLedger(path, agent, text string) ledger {
	l := ledger{path: path, agent: agent, text: text}
	var at source.Span
	fault := func(why string) { l.faults = append(l.faults, ledgerFault{at, why}) }
	for line := range strings.Lines(text) {
		at, l.lines, l.lastEvent = source.Span{Start: at.End, End: at.End + len(line)}, l.lines+1, ""
		switch tick, event := gjson.Get(line, "tick"), gjson.Get(line, "event").Str; {
		case strings.TrimSpace(line) == "":
			fault("is blank")
		case !gjson.Valid(line):
			fault("is not valid JSON")
		case tick.Type != gjson.Number:
			fault("has no tick")
		case !slices.Contains(Events, event):
			fault("has the unknown event '" + event + "'")
			l.entries, l.lastTick = l.entries+1, max(l.lastTick, tick.Int())
		default:
			l.entries, l.lastTick, l.lastEvent = l.entries+1, max(l.lastTick, tick.Int()), event
		}
	}
	return l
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
	for _, l := range t.ledgers {
		entries += l.entries
		last := cmp.Or(l.lastEvent, "none")
		if l.unread {
			last = "unreadable, and not counted"
		}
		agents = append(agents, "agent "+source.Printable(l.agent)+": "+last)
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

// Record is the edit to add an entry to its agent's ledger, with the next tick of any ledger.
func (t *Task) Record(e Entry, now time.Time) edit.Write {
	const longestSummary = 200 // bytes
	e.Summary = source.Printable(e.Summary)
	e.Summary = strings.ToValidUTF8(e.Summary[:min(len(e.Summary), longestSummary)], "")
	e.Agent = cmp.Or(convention.SafeName(e.Agent), "main")
	e.Time, e.Tick = now.UTC().Format(time.RFC3339), 1
	if e.Files == nil {
		e.Files = []string{} // the scripts write a list, never null
	}

	var text strings.Builder
	for _, l := range t.ledgers {
		e.Tick = max(e.Tick, l.lastTick+1)
		if l.agent == e.Agent && l.text != "" {
			text.WriteString(strings.TrimSuffix(l.text, "\n") + "\n")
		}
	}
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(e) // strings and numbers always encode
	return edit.Write{Path: t.Folder.File(ledgerFile(e.Agent)), Text: text.String()}
}
