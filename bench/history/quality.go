package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A record is what is needed of a plan in "planls list --format json".
type record struct {
	Files      []string
	Repository struct {
		Verdict string
		Commits []commit
	}
}

type commit struct{ Hash string }

func (p planls) records(clone string) (records []record, err error) {
	output, err := p.list(clone, "--format", "json").Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", clone, err)
	}
	err = json.Unmarshal(output, &records)
	return records, err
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

// printQuality names each plan whose verdict is not its label, and then counts them all.
func printQuality(p planls, labels string, clones []string) error {
	rows, err := readLabels(labels)
	if err != nil {
		return err
	}
	counts, withMain, mainFound := map[[2]string]int{}, 0, 0
	for _, clone := range clones {
		labelled := slices.DeleteFunc(slices.Clone(rows), func(row []string) bool { return strings.Replace(row[0], "/", "+", 1) != filepath.Base(clone) })
		if len(labelled) == 0 {
			continue
		}
		records, err := p.records(clone)
		if err != nil {
			return err
		}
		for _, row := range labelled {
			path, label, mainCommit := row[2], row[3], row[4]
			shown := find(records, filepath.Base(clone)+"/"+path).Repository
			counts[[2]string{label, shown.Verdict}]++
			if strings.TrimSuffix(shown.Verdict, "-built") != strings.TrimSuffix(label, "-built") && (label != "not-code" || shown.Verdict != "") {
				fmt.Printf("%-9s  %-12s  %s %s\n", label, cmp.Or(shown.Verdict, "none"), row[0], path)
			}
			if label == "built" && shown.Verdict == "built" && mainCommit != "" {
				withMain++
				if slices.ContainsFunc(shown.Commits[:min(3, len(shown.Commits))], func(c commit) bool { return strings.HasPrefix(c.Hash, mainCommit) }) {
					mainFound++
				}
			}
		}
	}
	fmt.Println("\n| Label | `built` | `partly-built` | `not-built` | None |\n|---|--:|--:|--:|--:|")
	for _, label := range []string{"built", "partly", "not-built", "not-code"} {
		count := func(verdict string) int { return counts[[2]string{label, verdict}] }
		fmt.Printf("| %s | %d | %d | %d | %d |\n", label, count("built"), count("partly-built"), count("not-built"), count(""))
	}
	fmt.Printf("\nThe main commit is among the first three in %d of %d.\n", mainFound, withMain)
	return nil
}

// find gives the plan with a file whose path ends so. A file that is taken for no plan has no verdict.
func find(records []record, end string) record {
	for _, r := range records {
		if slices.ContainsFunc(r.Files, func(file string) bool { return strings.HasSuffix(filepath.ToSlash(file), end) }) {
			return r
		}
	}
	return record{}
}
