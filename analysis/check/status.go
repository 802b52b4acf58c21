package check

import (
	"slices"

	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// underivableStatus reports a curated plan that says nothing of its progress.
var underivableStatus = &Check{
	Code:     "underivable-status",
	Severity: plan.Information,
	Summary:  "The plan has a `pentimento` block, but nothing in it gives a status.",
	Explanation: "It will stay `unknown`. With neither a Progress section nor todos, as most plans are written, this is " +
		"only a hint.",
	Hint: "add a checklist to '## Progress', or planls show <id>, then planls set <id> --status <value>",
	File: func(p *plan.Parsed, r *Report) {
		if !p.Stored.HasBlock || p.NoHeader || p.Explicit() || p.Status().Status != status.Unknown {
			return
		}
		at, message := p.Doc.Title, "no '## Progress' heading and no checkboxes in the body"
		progress, hasProgress := read.ProgressHeading(p)
		if hasProgress {
			at, message = progress.Line, "'## Progress' has no checkboxes or recognized phrase"
		} else if len(p.Doc.Outline.Boxes) > 0 {
			message = "no '## Progress' heading, and the only checkboxes are unticked criteria"
		}
		todos := header.Under(p.Doc.Header.Entries, "todos")
		if len(todos) > 0 {
			message += "; " + whyTodosSayNothing(todos)
		}
		finding := r.Add(at, "%s", message).Fix(offerStatuses(status.NotStarted, status.Partial, status.Complete)...)
		if !hasProgress && len(todos) == 0 {
			finding.As(plan.Hint)
		}
	},
}

func whyTodosSayNothing(todos []header.Entry) string {
	var odd []string
	for _, todo := range todos {
		if stated := header.Find(todo.Children, "status"); stated != nil && stated.Value != "" && status.SaidAlone(stated.Value).Rank() < 0 {
			if quoted := "'" + stated.Value + "'"; !slices.Contains(odd, quoted) {
				odd = append(odd, quoted)
			}
		}
	}
	switch len(odd) {
	case 0:
		return "todos carry no status"
	case 1:
		return "todo status " + odd[0] + " is not pending, in_progress, or completed"
	}
	return "todo statuses " + Join(odd) + " are not pending, in_progress, or completed"
}

func offerStatuses(statuses ...status.Status) (fixes []edit.Fix) {
	for _, s := range statuses {
		fixes = append(fixes, plan.SetStatus(s))
	}
	return fixes
}

// statusBehindHistory reports a plan that sessions have worked on while it says otherwise.
var statusBehindHistory = &Check{
	Code:        "status-behind-history",
	Severity:    plan.Information,
	Summary:     "Other sessions worked on the plan, but it is still `not-started` or `unknown`.",
	Explanation: "Agents often carry a plan out without ticking it. Only plans with a `pentimento` block are checked.",
	Hint:        "tick the plan's '## Progress', or planls history <id>, then planls set <id> --status <value> (pins)",
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		if !n.Stored.HasBlock || n.NoHeader || n.Explicit() {
			return
		}
		current, worked := n.Status().Status, n.Trace().Sessions(plan.Worked)
		if worked > 0 && (current == status.NotStarted || current == status.Unknown) {
			r.AddAt(storedStatusOrTitle(n.Plan), "status '%s' but %s worked this plan", current, source.Count(worked, "later session")).
				Fix(offerStatuses(status.Partial, status.Complete)...)
		}
	},
}

func storedStatusOrTitle(p *plan.Plan) plan.Location {
	if field := p.Stored.Field(plan.KeyStatus); field.Ours() {
		return field.At
	}
	return p.TitleAt
}

// pinBehindProgress reports a pin that the plan has outgrown.
var pinBehindProgress = &Check{
	Code:        "pin-behind-progress",
	Severity:    plan.Information,
	Summary:     "The text has come further than the pinned status.",
	Explanation: "A pin hides later progress. The fixes unpin it, or pin the newer status.",
	Hint:        "planls show <id>, then planls set <id> --status <value>, or planls set <id> --unpin",
	File: func(p *plan.Parsed, r *Report) {
		pinned, derived := p.Stored.Status(), p.Derived()
		if p.Stored.Pinned() && pinned.Valid() && pinned != status.Superseded && derived.Status.Rank() > pinned.Rank() {
			r.AddAt(storedStatusOrTitle(p.Plan), "pinned status '%s' but %s derives '%s'", pinned, derived.Name(), derived.Status).
				See(derived.At, "derived from here").
				Fix(p.Unpin(), plan.SetStatus(derived.Status))
		}
	},
}

// CompleteWithOpenItems reports a plan, or a convention's phase, that is finished in name only.
var CompleteWithOpenItems = &Check{
	Code:     "complete-with-open-items",
	Severity: plan.Information,
	Summary:  "The plan or a phase counts as complete, but has unticked steps.",
	Explanation: "They were done and never ticked, or left behind. Pinning `complete` says that they do not matter. " +
		"Steps marked `[-]` or `[~]` are not counted.",
	Hint:           "tick the open steps, or planls set <id> --status <value> (pins)",
	ConventionHint: "tick the open steps, or mark those that were dropped with [-]",
	File: func(p *plan.Parsed, r *Report) {
		decided := p.Status()
		if p.NoHeader || p.Explicit() || decided.Status != status.Complete || len(p.OpenSteps()) == 0 {
			return
		}
		finding := OpenItems(r, decided.At, "complete by "+decided.Name(), p.OpenSteps())
		if decided.From == plan.FromStored && p.Derived().Status != status.Complete {
			finding.Fix(edit.Offer("Lower status to "+string(p.Derived().Status), plan.Record(p.Derived().Status)...))
		}
		finding.Fix(offerStatuses(status.Complete)...)
	},
}

// OpenItems reports that something counts as complete despite open steps, and offers to tick them.
func OpenItems(r *Report, at plan.Location, claim string, open []plan.Step) *Finding {
	const mostRelated = 5
	verb := "are"
	if len(open) == 1 {
		verb = "is"
	}
	finding := r.AddAt(at, "%s, but %s %s still open", claim, source.Count(len(open), "step"), verb)
	tick := edit.Offer("Tick " + source.Count(len(open), "open step"))
	for i, step := range open {
		tick.Edits = append(tick.Edits, step.Tick(true))
		if i < mostRelated {
			finding.See(step.At(), "open step")
		}
	}
	return finding.Fix(tick)
}

// DoubtsStatus reports whether findings with a code say that a plan's status is unknown or behind.
// A signal from outside the plan, such as the repository's verdict, answers them.
func DoubtsStatus(code string) bool {
	return code == underivableStatus.Code || code == statusBehindHistory.Code
}
