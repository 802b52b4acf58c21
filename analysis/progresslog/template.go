package progresslog

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var template = convention.Template{
	Name:        string(Source),
	Description: "A dated task with a goal, added to the project's progress.md",
	Options:     []convention.Option{{Name: "goal", Usage: "the task's `GOAL`, as in \"Staff can export. Done means the CSV opens.\""}},
	Start:       start,
}

func start(request convention.NewPlan, files plan.Files) (string, []edit.Edit, error) {
	title := strings.TrimSpace(source.Printable(request.Title))
	if title == "" {
		return "", nil, errors.New("a new task needs a title")
	}
	path, task := projectLog(request.Root), newTask(title, strings.TrimSpace(source.Printable(request.Options["goal"])), request.Now)
	text, readable := files.Text(path)
	if _, lead := request.Owner(path); lead != path {
		return "", nil, fmt.Errorf("%s belongs to the %s beside it; move that plan into .planning/<id>/ first", path, filepath.Base(lead))
	}
	if !readable {
		return path, []edit.Edit{edit.Create{Path: path, Text: "# Progress\n\n" + task + "\n"}}, nil
	}
	appended, err := convention.Append(text, task)
	if err != nil {
		return "", nil, fmt.Errorf("cannot add to %s: %w", path, err)
	}
	// The file is written whole, since it may become a plan only with this task.
	at := appended.Span.Start
	text = text[:at] + strings.ReplaceAll(appended.Text, "\n", source.Ending(text)) + text[at:]
	return path, []edit.Edit{edit.Write{Path: path, Text: text}}, nil
}

func newTask(title, goal string, now time.Time) string {
	return fmt.Sprintf("## %s (%s)\n%s\n\n- [ ] Decide on the first step", title, now.Format(time.DateOnly), goalLine(cmp.Or(goal, title)))
}
