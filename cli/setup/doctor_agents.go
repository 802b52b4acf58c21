package setup

import (
	"os/exec"

	"planls/cli/app"
	"planls/cli/hosts"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

func hookNotes(a *app.App, _ *ops.Snapshot) (notes []doctorNote) {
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
func activePlanNotes(a *app.App, _ *ops.Snapshot) (notes []doctorNote) {
	for _, remark := range agent.New(ops.New(a.Env), a.Env.Expand("."), "").Explain(a.Spell) {
		notes = append(notes, doctorNote{remark.Subject, remark.Detail, remark.Fault})
	}
	if len(notes) == 0 {
		notes = append(notes, doctorNote{subject: a.Env.Abbreviate(a.ProjectRoot()), detail: "has no task_plan.md or progress log to restore"})
	}
	return notes
}
