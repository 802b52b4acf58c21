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
)

// compare runs the programs in turn, so that a slow moment on the machine hits all alike.
func compare(programs []program, w workspace, runs int) error {
	results := make([]samples, len(programs))
	for i := range results {
		results[i] = samples{}
	}
	for range runs {
		for i, p := range programs {
			if err := errors.Join(timeSession(p, w, results[i]), timeOpening(p, w, results[i]), timeCheck(p, w, results[i])); err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%d plans", len(w.plans))
	for _, p := range programs {
		fmt.Fprint(table, "\t", p.name)
	}
	for _, measure := range []string{ready, first, edit, memory, check} {
		fmt.Fprint(table, "\n", measure)
		for i, result := range results {
			fmt.Fprint(table, "\t")
			if len(result[measure]) > 0 {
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

// startCold starts a server with nothing cached, and says when.
func startCold(p program, w workspace) (*client, time.Time, error) {
	if err := w.forget(); err != nil {
		return nil, time.Time{}, err
	}
	start := time.Now()
	c, err := startClient(p, w)
	return c, start, err
}

func timeSession(p program, w workspace, results samples) error {
	c, start, err := startCold(p, w)
	if err != nil {
		return err
	}
	defer c.stop()
	if err := c.find(fixture.Title(w.middle())); err != nil {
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

// timeOpening starts a server on a plan with a broken link, as an editor does.
func timeOpening(p program, w workspace, results samples) error {
	i := w.middle()
	text := fixture.Plan(i, fixture.Parent(i), fixture.UsualBytes) + "\n[Broken](" + missing + ".md)\n"
	c, start, err := startCold(p, w)
	if err != nil {
		return err
	}
	defer c.stop()
	err = errors.Join(c.open(w.plans[i], text), c.await(w.plans[i], missing, true))
	results.add(first, time.Since(start))
	return err
}

func timeCheck(p program, w workspace, results samples) error {
	if p.check == nil {
		return nil
	}
	if err := w.forget(); err != nil {
		return err
	}
	elapsed, err := timeCommand(p.command(w, p.check...))
	results.add(check, elapsed)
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
