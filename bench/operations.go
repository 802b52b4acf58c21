package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"go.lsp.dev/uri"

	"planls/bench/fixture"
)

// A load is a corpus, and the size of the plan in its middle that everything is asked about.
type load struct {
	name        string
	plans, size int
}

var loads = []load{
	{"10 plans", 10, fixture.UsualBytes}, {"1,000", 1000, fixture.UsualBytes}, {"10,000", 10000, fixture.UsualBytes},
	{"200 KB plan", 10, 200 << 10}, {"2 MB plan", 10, 2_000_000},
}

// A sweep collects timings by operation, in the order they are first taken.
type sweep struct {
	program
	workspace
	runs       int
	operations []string
	results    samples
}

func (s *sweep) record(operation string, d time.Duration) {
	if !slices.Contains(s.operations, operation) {
		s.operations = append(s.operations, operation)
	}
	s.results.add(operation, d)
}

// timeOperations shows how each operation grows with the corpus and with the plan.
func timeOperations(ours program, scratch string, runs int) error {
	s := &sweep{program: ours, runs: runs}
	var columns []samples
	for i, l := range loads {
		var err error
		if s.workspace, err = newWorkspace(filepath.Join(scratch, fmt.Sprint(i)), l.plans); err != nil {
			return err
		}
		s.results = samples{}
		text := fixture.Plan(s.middle(), fixture.Parent(s.middle()), l.size)
		if err := cmp.Or(os.WriteFile(s.plans[s.middle()], []byte(text), 0o666), s.timeRequests(text), s.timeCommands()); err != nil {
			return fmt.Errorf("%s: %w", l.name, err)
		}
		columns = append(columns, s.results)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "ms")
	for _, l := range loads {
		fmt.Fprint(table, "\t", l.name)
	}
	for _, operation := range s.operations {
		fmt.Fprint(table, "\n", operation)
		for _, column := range columns {
			fmt.Fprint(table, "\t", figure(column.median(operation)))
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}

// timeRequests makes each request straight after an edit, so that nothing remembered helps it.
func (s *sweep) timeRequests(text string) error {
	c, err := startClient(s.program, s.workspace)
	if err != nil {
		return err
	}
	defer c.stop()
	path := s.plans[s.middle()]
	recordEdit := func(d time.Duration) { s.record("edit", d) }
	if err := cmp.Or(c.find(fixture.Title(0)), timeEdits(c, s.workspace, len(text), recordEdit), c.open(path, text)); err != nil {
		return err
	}
	at := func(snippet string) object {
		line, column := endOf(text[:strings.Index(text, snippet)+len(snippet)])
		position := object{"line": line, "character": column}
		screen := object{"start": object{"line": 0, "character": 0}, "end": object{"line": 60, "character": 0}}
		if snippet != "" {
			screen = object{"start": position, "end": position}
		}
		return object{
			"textDocument": object{"uri": uri.File(path)}, "uri": uri.File(path), "position": position, "range": screen,
			"context": object{"diagnostics": []any{}, "triggerKind": 1}, "newName": "renamed", "query": "plan cache",
		}
	}
	for _, request := range []struct{ method, snippet string }{
		{"textDocument/hover", "# Plan"}, {"textDocument/definition", "parent: "}, {"textDocument/codeAction", "# Plan"},
		{"textDocument/codeLens", ""}, {"textDocument/inlayHint", ""}, {"textDocument/documentLink", ""},
		{"textDocument/documentSymbol", ""}, {"textDocument/prepareCallHierarchy", "# Plan"}, {"planls/timeline", ""},
		{"textDocument/references", "# Plan"}, {"textDocument/rename", "# Plan"}, {"textDocument/completion", "parent: "},
		{"workspace/symbol", ""}, {"planls/tree", ""},
	} {
		for range 4 * s.runs {
			_, editErr := c.replace(path, text, "Context", "Context")
			_, syncErr := c.call("textDocument/prepareRename", at("")) // so that the edit itself is not timed
			start := time.Now()
			result, err := c.call(request.method, at(request.snippet))
			s.record(strings.TrimPrefix(request.method, "textDocument/"), time.Since(start))
			if err := errors.Join(editErr, syncErr, err); err != nil || len(result) <= len("null") {
				return errors.Join(fmt.Errorf("%s gave %q", request.method, result), err)
			}
		}
	}
	return nil
}

func (s *sweep) timeCommands() error {
	id, path := fixture.Name(s.middle()), s.plans[s.middle()]
	hook := func(event, more string) string {
		return fmt.Sprintf(`{"hook_event_name": %q, "session_id": "s", "cwd": %q%s}`, event, s.root, more)
	}
	for _, command := range []struct{ name, args, stdin string }{
		{name: "check"}, {name: "check FILE", args: "check " + path}, {name: "list"}, {name: "list --format json"}, {name: "tree"},
		{name: "show", args: "show " + id}, {name: "history", args: "history " + id}, {name: "timeline", args: "timeline " + id},
		{name: "set", args: "set " + id + " --intent active"}, {name: "backfill --dry-run"}, {name: "report"}, {name: "doctor"},
		{"hook, nothing to do", "hook", hook("UserPromptSubmit", "")},
		{"hook, plan written", "hook", hook("PostToolUse", fmt.Sprintf(`, "tool_name": "Write", "tool_input": {"file_path": %q}`, path))},
	} {
		for range s.runs {
			cmd := s.command(s.workspace, strings.Fields(cmp.Or(command.args, command.name))...)
			cmd.Stdin = strings.NewReader(command.stdin)
			elapsed, err := timeCommand(cmd)
			s.record(command.name, elapsed)
			if err != nil {
				return err
			}
		}
	}
	return nil
}
