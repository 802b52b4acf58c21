// Command history measures the verdicts of "planls list" against labels, and its speed against "git log -p".
//
//	go run ./bench/history [-planls BINARY] [-labels LABELS.tsv] [-speed] CLONE...
//
// The labels have the columns repository, head, path, label and main_commit. A clone's folder is
// named OWNER+NAME, and is checked out at the head. Labels are built, partly, not-built or not-code.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	binary := flag.String("planls", "bin/planls", "the program to measure")
	labels := flag.String("labels", "", "count the verdicts on the plans in this file")
	speed := flag.Bool("speed", false, "time the first run and later ones")
	flag.Parse()
	if flag.NArg() == 0 || *labels == "" && !*speed {
		log.Fatal("usage: history [-planls BINARY] [-labels LABELS.tsv] [-speed] CLONE...")
	}
	if err := run(*binary, *labels, *speed, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(binary, labels string, speed bool, clones []string) (err error) {
	var p planls
	if p.binary, err = filepath.Abs(binary); err != nil {
		return err
	}
	if p.home, err = os.MkdirTemp("", "planls-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(p.home)) }()
	if labels != "" {
		err = printQuality(p, labels, clones)
	}
	if speed && err == nil {
		fmt.Println("\n| Repository | Plans | `git log -p` | First run | Later runs |\n|---|--:|--:|--:|--:|")
		for _, clone := range clones {
			err = errors.Join(err, printSpeed(p, clone))
		}
	}
	return err
}

// planls is the program, with a home of its own.
type planls struct{ binary, home string }

func (p planls) list(clone string, args ...string) *exec.Cmd {
	command := exec.Command(p.binary, append([]string{"list"}, args...)...)
	command.Dir, command.Stderr = clone, os.Stderr
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + p.home, "USERPROFILE=" + p.home}
	return command
}
