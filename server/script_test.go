package server_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/tidwall/gjson"

	"planls/corpus/git/gittest"
	"planls/internal/plantest"
)

// The scripts' language is described in testdata/protocol/README.md.

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

// A form is a way that files are saved and columns counted. Every script runs in each.
type form struct {
	name            string
	windows, inUTF8 bool
}

func TestScripts(t *testing.T) {
	folders, _ := filepath.Glob("../testdata/protocol/*/*.txtar")
	for i := range folders {
		folders[i] = filepath.Dir(folders[i])
	}
	if len(folders) == 0 {
		t.Fatal("no scripts found")
	}
	for _, folder := range slices.Compact(folders) {
		for _, f := range []form{{name: "plain"}, {name: "crlf-bom", windows: true}, {name: "crlf-bom-utf8", windows: true, inUTF8: true}} {
			t.Run(filepath.Base(folder)+"/"+f.name, func(t *testing.T) {
				testscript.Run(t, testscript.Params{
					Dir: folder, UpdateScripts: *update && !f.windows, Setup: f.setUp, Cmds: scriptCommands(),
					Condition: func(name string) (bool, error) {
						if name != "crlf" {
							return false, fmt.Errorf("unknown condition %q", name)
						}
						return f.windows, nil
					},
				})
			})
		}
	}
}

// A script is one running case.
type script struct {
	*testscript.TestScript
	*editor
	form

	marked       map[string]string // each file as the archive has it
	acknowledged map[string]string // the codes that the script last expected of each file
}

type scriptKey struct{}

func scratchHome(home string) map[string]string {
	variables := map[string]string{}
	for variable, folder := range map[string]string{
		"HOME": "", "USERPROFILE": "", "CLAUDE_CONFIG_DIR": ".claude",
		"XDG_CONFIG_HOME": ".config", "XDG_CACHE_HOME": ".cache", "XDG_DATA_HOME": ".local/share", "XDG_STATE_HOME": ".local/state",
	} {
		variables[variable] = filepath.Join(home, folder)
	}
	return variables
}

func (f form) setUp(env *testscript.Env) error {
	for variable, value := range scratchHome(env.WorkDir) {
		env.Setenv(variable, value)
	}
	s := &script{form: f, marked: map[string]string{}, acknowledged: map[string]string{}}
	env.Values[scriptKey{}] = s
	t := env.T().(testing.TB)
	env.Defer(func() {
		if s.editor != nil {
			if err := errors.Join(s.unexpectedFindings(), s.quit()); err != nil {
				t.Error(err)
			}
		}
	})
	return filepath.WalkDir(env.WorkDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.EqualFold(filepath.Ext(path), ".md") || entry.IsDir() {
			return err
		}
		raw, err := os.ReadFile(path)
		s.marked[path] = string(raw)
		text := plantest.Mark.ReplaceAllString(string(raw), "")
		if f.windows {
			text = bom + f.endings(text)
		}
		return errors.Join(err, os.WriteFile(path, []byte(text), 0o666))
	})
}

func (f form) endings(text string) string {
	if f.windows {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

// A step is a command of the scripts. What it returns is its output.
type step func(s *script, args []string) (string, error)

func scriptCommands() map[string]func(*testscript.TestScript, bool, []string) {
	steps := map[string]step{
		"start": (*script).start, "open": (*script).openFiles, "close": (*script).closeFile, "save": (*script).saveFile,
		"type": (*script).typeOver, "findings": (*script).findings, "want": (*script).want, "messages": (*script).messages,
	}
	maps.Copy(steps, featureSteps)
	steps["until"] = func(s *script, args []string) (output string, err error) {
		err = eventually(func() error {
			if output, err = steps[args[1]](s, args[2:]); err == nil && !regexp.MustCompile("(?m)"+args[0]).MatchString(s.relative(output)) {
				return fmt.Errorf("no match for %s in:\n%s", args[0], output)
			}
			return err
		})
		return output, err
	}
	commands := map[string]func(*testscript.TestScript, bool, []string){"commit": gittest.Commit}
	for name, run := range steps {
		commands[name] = func(ts *testscript.TestScript, mustFail bool, args []string) {
			s := ts.Value(scriptKey{}).(*script)
			if s.TestScript = ts; s.editor == nil && name != "start" {
				_, err := s.start([]string{filepath.Join(ts.Getenv("HOME"), "project")})
				ts.Check(err)
			}
			output, err := run(s, args)
			fmt.Fprint(ts.Stdout(), s.relative(output))
			switch {
			case mustFail && err == nil:
				ts.Fatalf("unexpected success")
			case mustFail:
				fmt.Fprintln(ts.Stderr(), s.relative(err.Error()))
			default:
				ts.Check(err)
			}
		}
	}
	return commands
}

func (s *script) relative(output string) string {
	home := s.Getenv("HOME") + "/"
	return strings.NewReplacer("file://"+home, "", home, "").Replace(output)
}

func (s *script) start(args []string) (string, error) {
	params := object{}
	var roots []string
	for _, arg := range args {
		if !strings.HasPrefix(arg, "{") {
			roots = append(roots, s.MkAbs(arg))
		} else if err := json.Unmarshal([]byte(arg), &params); err != nil {
			return "", err
		}
	}
	variables := scratchHome(s.Getenv("HOME"))
	for _, name := range []string{"PENTIMENTO_NOW", "AGENT_PLANS_DIR", "PLAN_ID", "PWF_PLAN_ROOT", "PATH"} {
		variables[name] = s.Getenv(name)
	}
	s.editor = connect(func(name string) string { return variables[name] })
	s.utf8 = s.inUTF8
	return "", errors.Join(s.initialize(params, roots...), s.settle())
}

// openFiles expects the findings that each file's marks show, and no other.
func (s *script) openFiles(names []string) (string, error) {
	for _, name := range names {
		path := s.MkAbs(name)
		if raw, _ := os.ReadFile(path); s.inUTF8 {
			s.open(path, string(raw)) // as a client that leaves the byte order mark in
		} else {
			s.open(path, s.text(path))
		}
		if marked, ok := s.marked[path]; ok && plantest.Mark.ReplaceAllString(marked, "") == s.plain(s.text(path)) {
			if _, err := s.want([]string{name, name}); err != nil {
				return "", err
			}
		}
	}
	return "", s.settle()
}

func (s *script) closeFile(args []string) (string, error) {
	s.close(s.MkAbs(args[0]))
	return "", s.settle()
}

func (s *script) saveFile(args []string) (string, error) {
	return "", errors.Join(s.save(s.MkAbs(args[0])), s.settle())
}

func (s *script) typeOver(args []string) (string, error) {
	path := s.MkAbs(args[0])
	start, end, err := s.find(path, args[1])
	if err != nil {
		return "", err
	}
	s.replace(path, start, end, s.unescape(args[2]))
	return "", s.settle()
}

func (s *script) unescape(arg string) string { return s.endings(strings.ReplaceAll(arg, `\n`, "\n")) }

// find locates a snippet of a file. One with a ‸ stands for that position.
func (s *script) find(path, snippet string) (start, end int, err error) {
	before, after, hasCursor := strings.Cut(s.unescape(snippet), "‸")
	if start = strings.Index(s.text(path), before+after); start < 0 {
		return 0, 0, fmt.Errorf("%q is not in:\n%s", snippet, s.text(path))
	}
	if end = start + len(before); hasCursor {
		start = end
	}
	return start, end, nil
}

// plain is a text as an archive would have it.
func (s *script) plain(text string) string {
	return strings.ReplaceAll(strings.TrimPrefix(text, bom), "\r\n", "\n")
}

// want compares a file, with its findings marked in it, to a file of the archive.
func (s *script) want(args []string) (string, error) {
	path := s.MkAbs(args[0])
	expected, ok := s.marked[s.MkAbs(args[1])]
	if !ok {
		return "", fmt.Errorf("%s is not a Markdown file of the archive", args[1])
	}
	return "", eventually(func() error {
		err := s.settle()
		text := s.text(path)
		if strings.Contains(text, "\r") && strings.Count(text, "\r\n") != strings.Count(text, "\n") {
			return fmt.Errorf("%s has mixed line endings: %q", args[0], text)
		}
		if got := s.plain(s.withMarks(text, s.published(path))); got != expected {
			return fmt.Errorf("%s is:\n%s\nwant:\n%s\n%s", args[0], got, expected, s.describe(path))
		}
		s.acknowledged[path] = s.codes(path)
		return err
	})
}

func (s *script) withMarks(text string, diagnostics []gjson.Result) string {
	opening, closing := map[int]string{}, map[int]string{}
	for _, d := range diagnostics {
		start, end := s.offsets(text, d.Get("range"))
		if opening[start] += "«" + d.Get("code").String() + ":"; start == end {
			opening[start] += "»"
		} else {
			closing[end] += "»"
		}
	}
	var marked strings.Builder
	for i := range len(text) + 1 {
		marked.WriteString(closing[i] + opening[i] + text[i:min(i+1, len(text))])
	}
	return strings.Replace(marked.String(), bom, "", 1)
}

func (s *script) codes(path string) string {
	var codes []string
	for _, d := range s.published(path) {
		codes = append(codes, d.Get("code").String())
	}
	return strings.Join(codes, " ")
}

// findings waits until a file has exactly these codes, in the order of its text.
func (s *script) findings(args []string) (string, error) {
	path, expected := s.MkAbs(args[0]), strings.Join(args[1:], " ")
	s.acknowledged[path] = expected
	return "", eventually(func() error {
		if err := s.settle(); err != nil || s.codes(path) == expected {
			return err
		}
		return fmt.Errorf("want %s, but %s has:\n%s", cmp.Or(expected, "no findings"), args[0], s.describe(path))
	})
}

func (s *script) unexpectedFindings() error {
	err := s.settle()
	for path := range s.buffers {
		if s.codes(path) != s.acknowledged[path] {
			err = errors.Join(err, fmt.Errorf("the findings of %s changed unexpectedly, to:\n%s", path, s.describe(path)))
		}
	}
	return err
}

func (s *script) messages(args []string) (string, error) { return s.describe(s.MkAbs(args[0])), nil }

func (s *script) describe(path string) (lines string) {
	severities := []string{"", "error", "warning", "information", "hint"}
	for _, d := range s.published(path) {
		lines += fmt.Sprintf("%s %s: %s\n", severities[d.Get("severity").Int()], d.Get("code"), d.Get("message"))
		for _, related := range d.Get("relatedInformation").Array() {
			lines += fmt.Sprintf("  %s: %s\n", s.place(related.Get("location")), related.Get("message"))
		}
	}
	return lines
}

// place names a location by its file, line and text.
func (s *script) place(location gjson.Result) string {
	path := pathOf(location.Get("uri"))
	return fmt.Sprintf("%s:%d %s", path, location.Get("range.start.line").Int()+1, s.quote(path, location.Get("range")))
}

func (s *script) quote(path string, span gjson.Result) string {
	text := s.text(path)
	start, end := s.offsets(text, span)
	return "«" + s.plain(text[start:end]) + "»"
}
