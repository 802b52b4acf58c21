package config

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/disk"
)

// An exclusion is an exclude pattern, or one of its alternatives, ready for matching.
type exclusion struct {
	anchor anchor
	glob   string // free of braces, with which matching can take exponential time
}

type anchor int

const (
	anyDepth anchor = iota
	fromRoot
	absolute
)

func compileExclusions(patterns []string) (exclusions []exclusion, err error) {
	for _, written := range patterns {
		fault := ""
		switch {
		case len(written) > maxPatternSize:
			fault = fmt.Sprintf("is longer than %d bytes", maxPatternSize)
		case strings.Count(written, "**") > maxDoubleStars:
			fault = fmt.Sprintf("has ** more than %d times", maxDoubleStars)
		case !doublestar.ValidatePattern(written):
			fault = "is malformed"
		}
		if fault != "" {
			return nil, fmt.Errorf("exclude pattern '%s' %s", source.Clip(written, 80), fault)
		}
		from, pattern := fromRoot, strings.TrimSuffix(filepath.ToSlash(written), "/")
		if strings.HasPrefix(pattern, "~/") || filepath.IsAbs(pattern) {
			from = absolute
		} else if !strings.Contains(pattern, "/") {
			from, pattern = anyDepth, "**/"+pattern
		}
		for _, glob := range expandBraces(nil, strings.TrimPrefix(pattern, "./")) {
			exclusions = append(exclusions, exclusion{from, glob})
		}
		if len(exclusions) > maxPatterns {
			return nil, fmt.Errorf("exclude has more than %d patterns, counting each alternative in braces", maxPatterns)
		}
	}
	return exclusions, nil
}

// expandBraces appends "ab" and "ac" for "a{b,c}". It stops once there are too many.
func expandBraces(globs []string, pattern string) []string {
	var marks []int // of the first group: its opening brace and its commas
	depth, inClass := 0, false
	for i := 0; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c == '\\':
			i++
		case inClass || c == '[':
			inClass = c != ']'
		case c == '{':
			if depth++; depth == 1 {
				marks = append(marks, i)
			}
		case c == ',' && depth == 1:
			marks = append(marks, i)
		case c == '}' && depth > 1:
			depth--
		case c == '}' && depth == 1:
			marks = append(marks, i)
			for m := 1; m < len(marks) && len(globs) <= maxPatterns; m++ {
				globs = expandBraces(globs, pattern[:marks[0]]+pattern[marks[m-1]+1:marks[m]]+pattern[i+1:])
			}
			return globs
		}
	}
	return append(globs, pattern)
}

// Excludes reports whether a pattern matches a plan or a folder above it. As in .gitignore, a
// pattern without a slash matches a name at any depth, and one with a slash starts at the root.
func (c *Config) Excludes(env Env, place plan.Place) bool {
	below, inProject := disk.Below(place.Root, place.Path)
	return slices.ContainsFunc(c.exclusions, func(e exclusion) bool {
		path, glob := below, e.glob
		switch {
		case e.anchor == absolute:
			path, glob = place.Path, filepath.ToSlash(env.Expand(glob))
		case e.anchor == anyDepth && (place.Root == "" || !inProject):
			path = filepath.Base(place.Path)
		case place.Root == "":
			return false
		}
		path = filepath.ToSlash(path)
		return doublestar.MatchUnvalidated(glob, path) || doublestar.MatchUnvalidated(glob+"/**", path)
	})
}
