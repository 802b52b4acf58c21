// Command bench times planls beside the Markdown language servers that are installed.
// docs/performance.md describes the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func main() {
	log.SetFlags(0)
	sizes := flag.String("plans", "1000,10000", "the sizes of the corpora")
	runs := flag.Int("runs", 5, "how many times to start each program; the median is shown")
	peers := flag.String("peers", "rumdl,marksman", "the servers to compare with, as names on the PATH or as paths")
	suite := flag.String("suite", "peers", "what to time: peers, operations (each command, request and hook), search, scaling or openspec")
	flag.Parse()
	if err := run(*suite, *sizes, *peers, max(1, *runs)); err != nil {
		log.Fatal(err)
	}
}

func run(suite, sizes, peers string, runs int) error {
	scratch, err := os.MkdirTemp("", "planls-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // it is only a temporary folder
	binary := filepath.Join(scratch, "planls")
	build := exec.Command("go", "build", "-trimpath", "-o", binary, "planls")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	ours := program{name: "planls", path: binary, serve: []string{"serve"}, check: []string{"check"}, checkUncached: []string{"check"}}
	switch suite {
	case "operations":
		return timeOperations(ours, scratch, runs)
	case "search":
		return timeSearch(ours, scratch, runs)
	case "scaling":
		return timeScaling(ours, scratch, runs)
	case "openspec":
		return timeOpenSpec(ours, scratch, runs)
	case "peers":
		return timePeers(append([]program{ours}, findPeers(strings.Split(peers, ","))...), scratch, sizes, runs)
	}
	return fmt.Errorf("-suite: there is no %q", suite)
}

func timePeers(programs []program, scratch, sizes string, runs int) error {
	for size := range strings.SplitSeq(sizes, ",") {
		count, err := strconv.Atoi(size)
		if err != nil || count < 10 {
			return fmt.Errorf("-plans: %q is not a number of 10 or more", size)
		}
		w, err := newWorkspace(filepath.Join(scratch, size), count)
		if err != nil {
			return err
		}
		if err := compare(programs, w, runs); err != nil {
			return err
		}
	}
	return nil
}
