// Command history measures the verdicts on plans against labels, and the speed of the index
// against "git log -p".
//
//	go run ./bench/history [-v] [-speed] LABELS.tsv CLONE...
//
// The labels have the columns repository, head, path, label and main_commit. A clone's folder is
// named OWNER+NAME, and is checked out at the head. Labels are built, partly, not-built or not-code.
package main

import (
	"context"
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"planls/analysis/evidence"
	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/corpus/git/history"
)

// A sample is a labelled plan.
type sample struct {
	evidence.Judged
	label, mainCommit string
}

func main() {
	verbose := flag.Bool("v", false, "print each verdict")
	speed := flag.Bool("speed", false, "time the index too")
	flag.Parse()
	if flag.NArg() < 2 {
		log.Fatal("usage: history [-v] [-speed] LABELS.tsv CLONE...")
	}
	if err := run(flag.Arg(0), flag.Args()[1:], *verbose, *speed); err != nil {
		log.Fatal(err)
	}
}

func run(labels string, clones []string, verbose, speed bool) error {
	rows, err := readLabels(labels)
	if err != nil {
		return err
	}
	var all []sample
	for _, clone := range clones {
		request, samples, err := judge(clone, rows)
		if err == nil && speed && len(samples) > 0 {
			err = printSpeed(request, samples)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", clone, err)
		}
		all = append(all, samples...)
	}
	if verbose {
		for _, s := range all {
			fmt.Printf("%-9s  %-12s  %s: %s\n", s.label, s.Kind, s.Path, s.Sentence(time.Now()))
		}
	}
	printQuality(all)
	return nil
}

func readLabels(path string) ([][]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma, reader.Comment, reader.LazyQuotes = '\t', '#', true
	rows, err := reader.ReadAll()
	if err == nil && (len(rows) == 0 || len(rows[0]) < 5) {
		err = errors.New("the labels need five columns")
	}
	return rows, err
}

var dayInName = regexp.MustCompile(`20\d\d-?\d\d-?\d\d`)

// judge gives the verdicts on a clone's labelled plans.
func judge(clone string, rows [][]string) (request history.Request, samples []sample, err error) {
	if request.Root, err = filepath.Abs(clone); err != nil {
		return request, nil, err
	}
	for _, row := range rows {
		if strings.Replace(row[0], "/", "+", 1) != filepath.Base(clone) {
			continue
		}
		s := sample{label: row[3], mainCommit: row[4]}
		if s.Plan, err = readPlan(clone, row[2]); err != nil {
			return request, nil, err
		}
		if !s.Born.IsZero() && (request.Since.IsZero() || s.Born.Before(request.Since)) {
			request.Since = s.Born
		}
		request.Plans, samples = append(request.Plans, s.Path), append(samples, s)
	}
	if len(samples) == 0 {
		return request, nil, nil
	}
	h, err := history.Load(context.Background(), request)
	for i := range samples {
		samples[i].Verdict = evidence.Judge(h, samples[i].Plan)
	}
	return request, samples, err
}

func readPlan(clone, path string) (evidence.Plan, error) {
	data, err := os.ReadFile(filepath.Join(clone, path))
	if err != nil {
		return evidence.Plan{}, err
	}
	o, err := outline.Parse(string(data), header.Parse(string(data)).Span.End)
	if err != nil {
		return evidence.Plan{}, err
	}
	born, _ := time.Parse("20060102", strings.ReplaceAll(dayInName.FindString(path), "-", "")) // or zero
	return evidence.Plan{Promises: evidence.Read(o), Path: path, Born: born}, nil
}

func printQuality(samples []sample) {
	counts, withMain, mainFound := map[string]map[evidence.Kind]int{}, 0, 0
	for _, s := range samples {
		if counts[s.label] == nil {
			counts[s.label] = map[evidence.Kind]int{}
		}
		counts[s.label][s.Kind]++
		if s.label == "built" && s.Kind == evidence.Built && s.mainCommit != "" {
			withMain++
			if slices.ContainsFunc(s.Commits[:min(3, len(s.Commits))], func(c evidence.Commit) bool { return strings.HasPrefix(c.Hash, s.mainCommit) }) {
				mainFound++
			}
		}
	}
	fmt.Println("\n| Label | `built` | `partly-built` | `not-built` | None |\n|---|--:|--:|--:|--:|")
	for _, label := range []string{"built", "partly", "not-built", "not-code"} {
		c := counts[label]
		fmt.Printf("| %s | %d | %d | %d | %d |\n", label, c[evidence.Built], c[evidence.PartlyBuilt], c[evidence.NotBuilt], c[evidence.None])
	}
	fmt.Printf("\nThe main commit is among the first three in %d of %d.\n", mainFound, withMain)
}
