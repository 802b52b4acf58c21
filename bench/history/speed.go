package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// printSpeed times "planls list" with an empty cache and with a current one.
func printSpeed(p planls, clone string) error {
	log, logErr := fastest(2, func() *exec.Cmd { return exec.Command("git", "-C", clone, "log", "-p") })
	var emptied error
	first, firstErr := fastest(3, func() *exec.Cmd {
		emptied = errors.Join(emptied, os.RemoveAll(p.home))
		return p.list(clone)
	})
	later, laterErr := fastest(20, func() *exec.Cmd { return p.list(clone) })
	records, err := p.records(clone)
	if logErr != nil {
		log = cost{} // as when the clone lacks a blob
	}
	fmt.Printf("| %s | %d | %s | %s | %s |\n", filepath.Base(clone), len(records), log, first, later)
	return errors.Join(emptied, firstErr, laterErr, err)
}

// A cost is wall time, and the CPU time of a program with all that it runs.
type cost struct{ wall, cpu time.Duration }

func (c cost) String() string {
	if c == (cost{}) {
		return "fails"
	}
	return fmt.Sprintf("%d (%d)", c.wall.Milliseconds(), c.cpu.Milliseconds())
}

func fastest(runs int, prepare func() *exec.Cmd) (least cost, err error) {
	least = cost{time.Hour, time.Hour}
	for range runs {
		command := prepare()
		start := time.Now()
		if err = command.Run(); err != nil {
			break
		}
		least = cost{min(least.wall, time.Since(start)), min(least.cpu, command.ProcessState.UserTime()+command.ProcessState.SystemTime())}
	}
	return least, err
}
