package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"

	"planls/bench/fixture"
)

// timeOpenSpec times "list" among 1,000 changes beside OpenSpec's own, with no cache of ours.
func timeOpenSpec(ours program, scratch string, runs int) error {
	const count = 1000
	path, err := exec.LookPath("openspec")
	if err != nil {
		return fmt.Errorf("install @fission-ai/openspec from npm first: %w", err)
	}
	w := workspace{root: filepath.Join(scratch, "project"), home: filepath.Join(scratch, "home")}
	if err := fixture.Changes(w.root, count); err != nil {
		return err
	}
	theirs, results := program{name: "openspec", path: path}, samples{}
	list := func(p program, args ...string) *exec.Cmd {
		cmd := p.command(w, append([]string{"list"}, args...)...)
		cmd.Env = append(cmd.Env, "OPENSPEC_TELEMETRY=0", "DO_NOT_TRACK=1")
		return cmd
	}
	var listed []any
	if out, err := list(ours, "--format", "json").Output(); err != nil || json.Unmarshal(out, &listed) != nil || len(listed) != count {
		return fmt.Errorf("planls listed %d of %d changes (%w)", len(listed), count, err)
	}
	for range runs {
		for _, p := range []program{ours, theirs} {
			if err := w.forget(); err != nil {
				return err
			}
			cmd := list(p)
			elapsed, err := timeCommand(cmd)
			if err != nil {
				return err
			}
			results.add(p.name+" wall", elapsed)
			results.add(p.name+" CPU", cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
		}
	}
	for _, clock := range []string{" wall", " CPU"} {
		a, b := results.median(ours.name+clock), results.median(theirs.name+clock)
		fmt.Printf("list among %d changes,%s: planls %s ms, openspec %s ms, ratio %.2f\n", count, clock, figure(a), figure(b), a/b)
	}
	return nil
}
