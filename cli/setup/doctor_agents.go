package setup

import (
	"cmp"
	"errors"
	"os/exec"

	"planls/analysis/briefing"
	"planls/analysis/phased"
	"planls/cli/app"
	"planls/cli/hosts"
	"planls/corpus"
)

func hookNotes(a *app.App, _ *corpus.Snapshot) (notes []doctorNote) {
	inUse := false
	for _, host := range hosts.All {
		found := host.Inspect(a.Env, a.ProjectRoot())
		notes = append(notes, hostNote(a, host, found))
		for _, file := range found.Unreadable {
			notes = append(notes, doctorNote{a.Env.Abbreviate(file.Place), file.Err.Error(), true})
		}
		if found.Active() {
			inUse = true
			for _, original := range found.Originals {
				notes = append(notes, doctorNote{a.Env.Abbreviate(original.Place), runsTwice(original), true})
			}
		}
	}
	if _, err := exec.LookPath("planls"); err != nil && inUse {
		notes = append(notes, doctorNote{"PATH", "has no planls, so the hosts may not find it", true})
	}
	return notes
}

func hostNote(a *app.App, host *hosts.Host, found hosts.Inspection) doctorNote {
	setup := "planls setup " + host.Name
	switch {
	case !found.Active():
		return doctorNote{host.Title, "not set up (" + setup + ")", false}
	case len(found.SetUpIn) == 0:
		return doctorNote{host.Title, "the plugin is enabled in " + a.Env.Abbreviate(found.PluginIn), false}
	case found.PluginIn != "":
		twice := "the plugin and " + a.Env.Abbreviate(found.SetUpIn[0]) + " both have the hooks, so they run twice"
		return doctorNote{host.Title, twice + "; use " + setup + " --remove", true}
	case found.Incomplete:
		return doctorNote{host.Title, "partly set up in " + a.Env.Abbreviate(found.SetUpIn[0]) + " (" + setup + " adds the rest)", false}
	case host.Caveat != "":
		return doctorNote{host.Title, "set up in " + a.Env.Abbreviate(found.SetUpIn[0]) + "; " + host.Caveat, false}
	}
	return doctorNote{host.Title, "set up in " + a.Env.Abbreviate(found.SetUpIn[0]), false}
}

// activePlanNotes says what a session that started here would be shown.
func activePlanNotes(a *app.App, _ *corpus.Snapshot) (notes []doctorNote) {
	w := corpus.New(a.Env).FindWork(a.Env.Expand("."), a.Env.Getenv("PWF_SESSION_ID"))
	task, err := w.Task()
	err = cmp.Or(err, w.WhyNot)
	switch {
	case task != nil:
		notes = append(notes, taskNote(a, w, task))
		if caveat := phased.ScriptsCaveat(w.Folder, w.Files(), a.Env.Getenv); caveat != "" {
			notes = append(notes, doctorNote{subject: string(phased.Source), detail: caveat})
		}
	case !errors.Is(err, phased.ErrNoPlan):
		notes = append(notes, doctorNote{string(phased.Source), "nothing is restored: " + err.Error(), !phased.Disabled(a.Env.Getenv)})
	}
	if log := w.Log(); log != nil {
		notes = append(notes, doctorNote{subject: a.Spell(log.Path), detail: "progress log; restored when a session starts"})
	}
	if len(notes) == 0 {
		notes = append(notes, doctorNote{subject: a.Env.Abbreviate(a.ProjectRoot()), detail: "has no task_plan.md or progress log to restore"})
	}
	return notes
}

func taskNote(a *app.App, w corpus.Work, task *phased.Task) doctorNote {
	t, mode := task, "legacy"
	if t.Modes.Gated {
		mode = "gated"
	} else if t.Modes.Autonomous {
		mode = "autonomous"
	}
	note := doctorNote{subject: a.Spell(task.Plan().Path), detail: t.Count.Fraction() + " phases complete, " + mode + " mode; "}
	note.fault = briefing.Withheld(task, w.Files()) != ""
	switch {
	case t.Attestation.Broken():
		note.detail += "withheld, since it has changed since it was attested (review it, then planls attest)"
	case note.fault:
		note.detail += "withheld, since it is not attested (review it, then planls attest)"
	case t.Attestation.Intact():
		note.detail += "attested, and restored at each prompt"
	default:
		note.detail += "restored at each prompt"
	}
	return note
}
