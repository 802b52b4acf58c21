package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"planls/analysis/evidence"
	"planls/corpus/git/history"
)

// printSpeed times loading and judging with an empty cache and with a current one.
func printSpeed(request history.Request, samples []sample) error {
	cache, err := os.MkdirTemp("", "planls-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(cache) //nolint:errcheck // a temporary folder
	request.Cache = cache
	commits := 0
	load := func() error {
		h, err := history.Load(context.Background(), request)
		if err != nil {
			return err
		}
		for _, s := range samples {
			evidence.Judge(h, s.Plan)
		}
		commits = len(h.Commits)
		return nil
	}
	first, firstErr := fastest(3, func() error { return errors.Join(os.RemoveAll(cache), load()) })
	later, laterErr := fastest(10, load)
	log, logErr := fastest(3, func() error { return exec.Command("git", "-C", request.Root, "log", "-p").Run() })
	fmt.Printf("%-36s %5d commits  git log -p %6.0f ms  first %5.0f ms (%2.0f%%)  later %4.1f ms (%.1f%%)\n",
		filepath.Base(request.Root), commits, log, first, 100*first/log, later, 100*later/log)
	if logErr != nil {
		fmt.Println("  git log -p did not finish:", logErr)
	}
	return errors.Join(firstErr, laterErr)
}

// fastest returns the least of several times, in milliseconds.
func fastest(runs int, run func() error) (least float64, err error) {
	for i := range runs {
		start := time.Now()
		err = run()
		if took := time.Since(start).Seconds() * 1000; i == 0 || took < least {
			least = took
		}
	}
	return least, err
}
