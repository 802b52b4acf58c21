package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"planls/bench/fixture"
)

// timeScaling shows what transcripts add to a command, and how lineage grows, in an agent folder.
func timeScaling(ours program, scratch string, runs int) error {
	results := samples{}
	take := func(measure string, w workspace, runs int, args ...string) error {
		for range runs {
			elapsed, err := timeCommand(ours.command(w, args...))
			results.add(measure, elapsed)
			if err != nil {
				return err
			}
		}
		return nil
	}
	compare := func(measure, base string) {
		fmt.Printf("%s: %s ms, %.3g times the %s ms of %s\n", measure, figure(results.median(measure)),
			results.median(measure)/results.median(base), figure(results.median(base)), base)
	}

	const without, unread, cached = "list with no transcripts", "list with 1 GB unread", "list with 1 GB cached"
	w, err := newAgentHome(filepath.Join(scratch, "transcripts"), 1000, fixture.Parent)
	if err := cmp.Or(err, take(without, w, 4*runs, "list"),
		fixture.Transcripts(filepath.Join(w.home, ".claude", "projects"), w.plans, 1e9),
		take(unread, w, 1, "list"), take(cached, w, 4*runs, "list"), os.RemoveAll(w.home)); err != nil {
		return err
	}
	compare(unread, without)
	compare(cached, without)

	for _, shape := range []struct {
		name   string
		parent func(int) int
	}{{"threads of ten", fixture.Parent}, {"one chain", fixture.Previous}} {
		few, many := "tree of 1,000 in "+shape.name, "tree of 10,000 in "+shape.name
		small, smallErr := newAgentHome(filepath.Join(scratch, few), 1000, shape.parent)
		large, largeErr := newAgentHome(filepath.Join(scratch, many), 10000, shape.parent)
		for range 2 * runs {
			if err := cmp.Or(smallErr, largeErr, take(few, small, 1, "tree"), take(many, large, 1, "tree")); err != nil {
				return err
			}
		}
		compare(many, few)
	}
	return nil
}
