package browsing

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/disk"
	"planls/corpus/ops"
)

type causeRecord struct {
	format.PlanRecord
	Reason string `json:"reason"`
}

func whyCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "why PATH[:LINE] | SYMBOL",
		Short: "List the plans behind a file, a line or a symbol, the one that introduced it first",
		Args:  cobra.ExactArgs(1),
	}
	a.OutputFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		question, err := parseWhy(a, args[0])
		if err != nil {
			return err
		}
		w, err := a.Discover()
		if err != nil {
			return err
		}
		if question.Symbol == "" {
			w.AddProject(filepath.Dir(question.Path))
			w.Rescan()
		}
		a.ReadEverything(w)
		a.Judge(w, question.Candidates(w.Snapshot())...)
		causes, err := question.Ask(command.Context(), w.Snapshot())
		if err != nil {
			return err
		}
		if len(causes) == 0 {
			a.Warnf("no plan built or names '%s'", args[0])
		}
		c := w.Snapshot()
		if a.Format != format.Table {
			return format.Records(a.Screen, a.Format, causes, func(cause ops.Cause) causeRecord {
				return causeRecord{format.RecordOf(ops.RowOf(c, cause.Node)), cause.Reason}
			})
		}
		rows := make([][]term.Cell, len(causes))
		for i, cause := range causes {
			rows[i] = append(planCells(a.Screen, ops.RowOf(c, cause.Node), "id", "status", "title"), term.Dim.Cell(cause.Reason))
		}
		a.Screen.Table([]term.Column{planColumn("id"), planColumn("status"), planColumn("title"), {Heading: "REASON", Least: 24, Comfortable: 50}}, rows)
		return nil
	}
	return command
}

// withLine matches deck.go:12, and deck.go:12:5 as compilers print it.
var withLine = source.Pattern(`^(.+?):(-?\d+)(?::\d+)?$`)

// parseWhy takes for a path whatever exists, has a folder or has a line. It may have been deleted since.
func parseWhy(a *app.App, written string) (ops.Why, error) {
	path, line := written, 0
	if at := withLine().FindStringSubmatch(written); at != nil && !disk.Exists(a.Env.Expand(written)) {
		path = at[1]
		if line, _ = strconv.Atoi(at[2]); line < 1 {
			return ops.Why{}, app.Usagef("lines count from 1")
		}
	}
	switch absolute := a.Env.Expand(path); {
	case strings.TrimSpace(written) == "":
		return ops.Why{}, app.Usagef("name a file or a symbol")
	case disk.IsFolder(absolute) && strings.ContainsAny(path, `./\`):
		return ops.Why{}, app.Usagef("%s is a folder; name a file or a symbol", written)
	case line > 0 || disk.Exists(absolute) && !disk.IsFolder(absolute) || strings.ContainsAny(path, `/\`):
		return ops.Why{Path: absolute, Line: line}, nil
	}
	return ops.Why{Path: a.Env.Expand("."), Symbol: written}, nil
}
