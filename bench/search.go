package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"planls/bench/fixture"
)

// timeSearch times the queries among 10,000 plans with a warm cache, each beside what it is held to.
func timeSearch(ours program, scratch string, runs int) error {
	w, err := newWorkspace(filepath.Join(scratch, "large"), 10_000)
	if err != nil {
		return err
	}
	text := fixture.Plan(w.middle(), fixture.Parent(w.middle()), fixture.UsualBytes) + "\nRotate the idempotency secret. 轮换密钥\n"
	if err := os.WriteFile(w.plans[w.middle()], []byte(text), 0o666); err != nil {
		return err
	}
	git := func(args ...string) error {
		return program{path: "git"}.command(w, append([]string{"-c", "user.name=Bench", "-c", "user.email=bench@example.com"}, args...)...).Run()
	}
	if err := cmp.Or(timeQueries(ours, w, "in a folder", runs), git("init"), git("add", "."), git("commit", "-m", "Add the plans")); err != nil {
		return err
	}
	return cmp.Or(timeQueries(ours, w, "in git", runs), timeKeystrokes(ours, filepath.Join(scratch, "small"), runs))
}

func timeQueries(ours program, w workspace, where string, runs int) error {
	grep := program{path: "grep"}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "10,000 plans "+where+", ms\twall\tCPU\tbeside\twall\tCPU\tratio of wall\tof CPU")
	for _, race := range []struct {
		args      string
		rival     program
		rivalArgs string
	}{
		{"search idempotency", grep, "-rli idempotency plans"},
		{"search secret idempotency", grep, "-rli idempotency plans"},
		{"search 密钥", grep, "-rli 密钥 plans"},
		{"search cache token", grep, "-rli cache plans"}, // every plan has both
		{"list --grep idempotency", grep, "-rli idempotency plans"},
		{"list --grep rotate.*secret|nonce", grep, "-rliE rotate.*secret|nonce plans"},
		{"next", ours, "list"},
	} {
		results := samples{}
		for run := range 1 + runs {
			for i, cmd := range []*exec.Cmd{ours.command(w, strings.Fields(race.args)...), race.rival.command(w, strings.Fields(race.rivalArgs)...)} {
				start := time.Now()
				out, err := cmd.Output() // grep stops early if it writes to the null device
				if err != nil || strings.Count(string(out), "\n") < 2-i {
					return fmt.Errorf("%s printed %q (%w)", cmd, out, err)
				} else if run > 0 {
					results.add(fmt.Sprint("wall", i), time.Since(start))
					results.add(fmt.Sprint("CPU", i), cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
				}
			}
		}
		m := results.median
		fmt.Fprintf(table, "%s\t%.0f\t%.0f\t%s\t%.0f\t%.0f\t%.2f\t%.2f\n", race.args, m("wall0"), m("CPU0"),
			cmp.Or(race.rival.name, race.rival.path)+" "+race.rivalArgs, m("wall1"), m("CPU1"), m("wall0")/m("wall1"), m("CPU0")/m("CPU1"))
	}
	return table.Flush()
}

// timeKeystrokes types a query into an editor's picker, and waits for each answer.
func timeKeystrokes(ours program, dir string, runs int) error {
	const query = "tenant webhook retry"
	w, err := newWorkspace(dir, 1000)
	if err != nil {
		return err
	}
	c, err := startClient(ours, w)
	if err != nil {
		return err
	}
	defer c.stop()
	if err := c.find(fixture.Title(0)); err != nil {
		return err
	}
	results := samples{}
	for typed := range runs * len(query) {
		start, sofar := time.Now(), query[:1+typed%len(query)]
		if result, err := c.call("planls/search", object{"query": sofar}); err != nil || !strings.Contains(result, "snippet") {
			return fmt.Errorf("%q gave %s (%w)", sofar, result, err)
		}
		results.add("key", time.Since(start))
	}
	fmt.Printf("a keystroke among 1,000 plans: median %s ms, slowest %s ms\n", figure(results.median("key")), figure(slices.Max(results["key"])))
	return nil
}
