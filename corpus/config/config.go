// Package config reads the environment, the configuration files and the agents' settings.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"planls/analysis"
	"planls/analysis/near"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/corpus/disk"
)

// ProjectFile is the name of a project's configuration, at its root.
const ProjectFile = ".planls.toml"

// A Config is one configuration file. The zero value is the default.
type Config struct {
	Path string `toml:"-"` // empty if there is no such file
	Err  error  `toml:"-"` // why it is not in force

	Folders     []string                 `toml:"folders"`
	Conventions map[plan.Source][]string `toml:"conventions"` // folders that hold only that convention's plans
	Exclude     []string                 `toml:"exclude"`
	Severity    map[string]plan.Severity `toml:"severity"`
	Projects    []string                 `toml:"projects"`   // globs for the user's repositories
	Repository  *bool                    `toml:"repository"` // whether to ask git what was built; nil for yes

	exclusions []exclusion
}

// Read reads a file that need not exist. A project's may name nothing outside the project.
func Read(path string, ofProject bool) Config {
	text, err := readLimited(path, maxConfigKiB, tomlText)
	if errors.Is(err, fs.ErrNotExist) || err != nil && !disk.Exists(path) {
		return Config{}
	}
	config := Config{Path: path}
	var keys toml.MetaData
	if err == nil {
		keys, err = toml.Decode(text, &config)
	}
	if err == nil {
		err = config.validate(keys, ofProject)
	}
	if err != nil {
		return Config{Path: path, Err: fmt.Errorf("%s: %s", path, source.Printable(strings.TrimPrefix(disk.Cause(err).Error(), "toml: ")))}
	}
	return config
}

func (c *Config) validate(keys toml.MetaData, ofProject bool) (err error) {
	if unknown := keys.Undecoded(); len(unknown) > 0 {
		key := unknown[0].String()
		return fmt.Errorf("unknown key '%s'%s", key, near.DidYouMean(key, []string{"folders", "conventions", "exclude", "severity", "projects", "repository"}))
	}
	for _, code := range slices.Sorted(maps.Keys(c.Severity)) {
		if _, err := analysis.CheckFor(code); err != nil {
			return err
		}
	}
	if ofProject && len(c.Projects) > 0 {
		return errors.New("'projects' belongs in your own configuration, not a project's")
	}
	folders := slices.Concat(c.Folders, c.Projects)
	var conventions []plan.Source
	for _, convention := range analysis.Conventions {
		conventions = append(conventions, convention.Source())
	}
	for name, more := range c.Conventions {
		folders = append(folders, more...)
		if !slices.Contains(conventions, name) {
			return fmt.Errorf("no such convention: '%s'%s", name, near.DidYouMean(string(name), conventions))
		}
	}
	if len(folders) > maxFolders {
		return fmt.Errorf("it names more than %d folders", maxFolders)
	}
	for _, folder := range folders {
		isLiteral := func(name string) bool { return !strings.ContainsAny(name, "*?[") }
		if len(slices.DeleteFunc(strings.Split(filepath.ToSlash(folder), "/"), isLiteral)) > maxWildLevels {
			return fmt.Errorf("folder '%s' has wildcards at more than %d levels", source.Clip(folder, 80), maxWildLevels)
		}
		if ofProject && (!filepath.IsLocal(folder) || strings.HasPrefix(folder, "~")) {
			return fmt.Errorf("folder '%s' is outside the project; name it in your own configuration instead", folder)
		}
	}
	c.exclusions, err = compileExclusions(c.Exclude)
	return err
}

// AllFolders yields the configured folders, those of a convention first.
func (c *Config) AllFolders() iter.Seq2[plan.Source, string] {
	return func(yield func(plan.Source, string) bool) {
		bySource := map[plan.Source][]string{plan.Project: c.Folders}
		maps.Copy(bySource, c.Conventions)
		for _, source := range append(slices.Sorted(maps.Keys(c.Conventions)), plan.Project) {
			for _, dir := range bySource[source] {
				if !yield(source, dir) {
					return
				}
			}
		}
	}
}
