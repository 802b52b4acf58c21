package setup

import (
	"cmp"
	"os/exec"

	"planls/cli/hosts"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

func (d *doctor) hooks() {
	inUse := false
	for _, host := range hosts.All {
		found := host.Inspect(d.Env, d.ProjectRoot())
		d.host(host, found)
		problems := found.Unreadable
		if found.Active() {
			inUse, problems = true, append(problems, found.Originals...)
		}
		for _, problem := range problems {
			d.fault(problem.Path, problem.Detail)
		}
	}
	if _, err := exec.LookPath("planls"); err != nil && inUse {
		d.fault("PATH", "has no planls, so the hosts may not find it")
	}
}

func (d *doctor) host(host *hosts.Host, found hosts.Inspection) {
	setup, settings := "planls setup "+host.Name, d.Env.Abbreviate(cmp.Or(found.SetUpIn, found.PluginIn))
	switch {
	case !found.Active():
		d.note(host.Title, "not set up ("+setup+")")
	case found.SetUpIn == "":
		d.note(host.Title, "the plugin is enabled in "+settings)
	case found.PluginIn != "":
		d.fault(host.Title, "the plugin and "+settings+" both have the hooks, so they run twice; use "+setup+" --remove")
	case found.Incomplete:
		d.note(host.Title, "partly set up in "+settings+" ("+setup+" adds the rest)")
	case host.Caveat != "":
		d.note(host.Title, "set up in "+settings+"; "+host.Caveat)
	default:
		d.note(host.Title, "set up in "+settings)
	}
}

// activePlan says what a session that started here would be shown.
func (d *doctor) activePlan() {
	remarks := agent.New(ops.New(d.Env), d.Env.Expand("."), "").Explain(d.Spell)
	for _, remark := range remarks {
		if remark.Fault {
			d.fault(remark.Subject, remark.Detail)
		} else {
			d.note(remark.Subject, remark.Detail)
		}
	}
	if len(remarks) == 0 {
		d.note(d.ProjectRoot(), "has no task_plan.md or progress log to restore")
	}
}
