package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"planls/bench/fixture"
)

// samples holds the readings of each measure, by its name.
type samples map[string][]float64

func (s samples) add(measure string, d time.Duration) {
	s[measure] = append(s[measure], d.Seconds()*1000)
}

func (s samples) median(measure string) float64 {
	return slices.Sorted(slices.Values(s[measure]))[len(s[measure])/2]
}

const (
	ready  = "ready, ms"
	first  = "first diagnostics, ms"
	edit   = "edit, ms"
	memory = "peak memory, MB"
	check  = "check, ms"

	readyAgain = "ready again, ms"
	firstAgain = "first diagnostics again, ms"
	checkAgain = "check again, ms"
	checkFile  = "check FILE again, ms"
	show       = "show again, ms"
)

// compare runs the programs in turn, so that a slow moment on the machine hits all alike.
func compare(programs []program, w workspace, runs int) error {
	results := make([]samples, len(programs))
	for i := range results {
		results[i] = samples{}
	}
	for range runs {
		for i, p := range programs {
			if err := errors.Join(timeFirstRuns(p, w, results[i]), timeLaterRuns(p, w, results[i])); err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%d plans", len(w.plans))
	for _, p := range programs {
		fmt.Fprint(table, "\t", p.name)
	}
	for _, measure := range []string{ready, first, edit, memory, check, readyAgain, firstAgain, checkAgain, checkFile, show} {
		fmt.Fprint(table, "\n", measure)
		for i, result := range results {
			fmt.Fprint(table, "\t")
			if (measure == checkFile || measure == show) && i > 0 && len(result[checkAgain]) > 0 {
				// One plan's findings depend on all the others, so the peer's whole check is the measure.
				fmt.Fprintf(table, "(ours is %.2g of its whole check)", results[0].median(measure)/result.median(checkAgain))
			} else if len(result[measure]) > 0 {
				fmt.Fprint(table, figure(result.median(measure)))
				if i > 0 {
					fmt.Fprintf(table, " (ours is %.2g of it)", results[0].median(measure)/result.median(measure))
				}
			}
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}

func figure(value float64) string {
	if value < 100 {
		return fmt.Sprintf("%.3g", value)
	}
	return fmt.Sprintf("%.0f", value)
}

const missing = "no-such-plan"

// timeFirstRuns starts each measure with nothing cached.
func timeFirstRuns(p program, w workspace, results samples) error {
	return errors.Join(
		w.forget(), timeSession(p, w, results),
		w.forget(), timeStart(p, w, first, showsBrokenLink, results),
		w.forget(), timeCheck(p, w, check, p.checkUncached, results),
	)
}

// timeLaterRuns lets the program fill its cache, and then changes nothing.
func timeLaterRuns(p program, w workspace, results samples) error {
	unrecorded := samples{}
	err := errors.Join(
		timeCheck(p, w, check, p.check, unrecorded), timeCheck(p, w, checkAgain, p.check, results),
		timeStart(p, w, readyAgain, findsMiddle, results), timeStart(p, w, firstAgain, showsBrokenLink, results),
	)
	if path := w.plans[w.middle()]; p.name == "planls" {
		err = errors.Join(err, timeCheck(p, w, checkFile, []string{"check", path}, results), timeCheck(p, w, show, []string{"show", path}, results))
	}
	return err
}

// timeStart measures from a server's start until it has reached a goal.
func timeStart(p program, w workspace, measure string, goal func(*client, workspace) error, results samples) error {
	start := time.Now()
	c, err := startClient(p, w)
	if err != nil {
		return err
	}
	defer c.stop()
	err = goal(c, w)
	results.add(measure, time.Since(start))
	return err
}

func findsMiddle(c *client, w workspace) error { return c.find(fixture.Title(w.middle())) }

func timeSession(p program, w workspace, results samples) error {
	start := time.Now()
	c, err := startClient(p, w)
	if err != nil {
		return err
	}
	defer c.stop()
	if err := findsMiddle(c, w); err != nil {
		return err
	}
	results.add(ready, time.Since(start))

	// A server may find the middle plan before it has read the last.
	if err := c.find(fixture.Title(len(w.plans) - 1)); err != nil {
		return err
	}
	if err := timeEdits(c, w, fixture.UsualBytes, func(d time.Duration) { results.add(edit, d) }); err != nil {
		return err
	}
	if megabytes, known := peakMemory(c.cmd.Process.Pid); known {
		results[memory] = append(results[memory], megabytes)
	}
	return nil
}

// timeEdits opens the middle plan at a size, and breaks and mends its link.
func timeEdits(c *client, w workspace, size int, record func(time.Duration)) error {
	const mostEdits, budget = 200, 3 * time.Second
	i := w.middle()
	path, text := w.plans[i], fixture.Plan(i, fixture.Parent(i), size)
	err := c.open(path, text)
	targets := [2]string{"(" + fixture.Name(fixture.Parent(i)) + ".md", "(" + missing + ".md"}
	// An odd n has left the link broken, so the loop goes on to mend it.
	for n, began := 0, time.Now(); err == nil && (n%2 == 1 || n < mostEdits && time.Since(began) < budget); n++ {
		start := time.Now()
		if text, err = c.replace(path, text, targets[n%2], targets[1-n%2]); err == nil {
			err = c.await(path, missing, n%2 == 0)
		}
		record(time.Since(start))
	}
	return err
}

// showsBrokenLink opens a plan with a broken link, as an editor does when it starts.
func showsBrokenLink(c *client, w workspace) error {
	i := w.middle()
	text := fixture.Plan(i, fixture.Parent(i), fixture.UsualBytes) + "\n[Broken](" + missing + ".md)\n"
	return errors.Join(c.open(w.plans[i], text), c.await(w.plans[i], missing, true))
}

func timeCheck(p program, w workspace, measure string, args []string, results samples) error {
	if args == nil {
		return nil
	}
	elapsed, err := timeCommand(p.command(w, args...))
	results.add(measure, elapsed)
	return err
}

// timeCommand takes status 1 with nothing on standard error as findings, not as failure.
func timeCommand(cmd *exec.Cmd) (time.Duration, error) {
	var complaints strings.Builder
	cmd.Stderr = &complaints
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if err != nil && (cmd.ProcessState.ExitCode() != 1 || complaints.Len() > 0) {
		return elapsed, fmt.Errorf("%s: %w: %s", cmd, err, &complaints)
	}
	return elapsed, nil
}

// peakMemory is the most that a process has had resident. Only Linux says.
func peakMemory(pid int) (megabytes float64, known bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, err := fmt.Sscan(peak, &kilobytes)
	return kilobytes / 1024, err == nil
}
