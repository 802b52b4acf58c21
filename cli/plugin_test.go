package cli

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"planls/cli/app"
)

func readInRepository(t *testing.T, name string) string {
	text, err := fs.ReadFile(os.DirFS(".."), name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestMarketplaceLeadsToThePlugin(t *testing.T) {
	market := readInRepository(t, ".claude-plugin/marketplace.json")
	entry := gjson.Get(market, "plugins.0")
	named := gjson.Get(market, "name").Str != "" && gjson.Get(market, "owner.name").Str != ""
	if !json.Valid([]byte(market)) || !named || !strings.HasPrefix(entry.Get("source").Str, "./") {
		t.Fatalf("the marketplace lacks what Claude Code requires: %s", market)
	}
	manifest := readInRepository(t, path.Join(entry.Get("source").Str, ".claude-plugin/plugin.json"))
	if name := gjson.Get(manifest, "name").Str; name != entry.Get("name").Str {
		t.Errorf("the plugin calls itself %q, but is listed as %s", name, entry.Get("name"))
	}
}

func TestHostFilesAreValidAndNameRealCommands(t *testing.T) {
	inProse := regexp.MustCompile("(?:`|Bash\\()planls ([^`:]+)")
	checked := 0
	for _, host := range []string{"claude-code", "cursor", "antigravity", "opencode"} {
		err := fs.WalkDir(os.DirFS(".."), "editors/"+host, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, calls := readInRepository(t, name), []string{}
			if path.Ext(name) == ".json" {
				if !json.Valid([]byte(text)) {
					t.Errorf("%s is not valid JSON", name)
				}
				calls = commandsInJSON(gjson.Parse(text))
			} else {
				var header struct{ Description string }
				if err := yaml.Unmarshal([]byte(strings.Split(text, "---\n")[1]), &header); err != nil || header.Description == "" {
					t.Errorf("%s has no description: %v", name, err)
				}
				for _, match := range inProse.FindAllStringSubmatch(text, -1) {
					calls = append(calls, "planls "+match[1])
				}
			}
			for _, call := range calls {
				checked++
				if !isRealCommand(strings.Fields(call)) {
					t.Errorf("%s: %q is no command of ours", name, call)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if checked < 30 {
		t.Errorf("only %d commands were found", checked)
	}
}

func commandsInJSON(value gjson.Result) (calls []string) {
	if value.IsObject() && value.Get("command").Exists() {
		var words []string
		for _, word := range append(value.Get("command").Array(), value.Get("args").Array()...) {
			words = append(words, word.Str)
		}
		return []string{strings.Join(words, " ")}
	}
	if value.Type == gjson.JSON {
		for inner := range value.Values() {
			calls = append(calls, commandsInJSON(inner)...)
		}
	}
	return calls
}

func isRealCommand(words []string) bool {
	root := rootCommand(&app.App{})
	command, rest, err := root.Find(words[1:])
	return words[0] == root.Name() && err == nil && command != root && command.ParseFlags(rest) == nil
}
