package server_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"go.lsp.dev/uri"
)

// featureSteps make one request each, and print its answer briefly.
var featureSteps = map[string]step{
	"actions":    listing("textDocument/codeAction", func(_ *script, _ string, a gjson.Result) string { return a.Get("title").String() }),
	"definition": listing("textDocument/definition", showLocation),
	"references": listing("textDocument/references", showLocation),
	"lenses":     listing("textDocument/codeLens", func(_ *script, _ string, l gjson.Result) string { return l.Get("command.title").String() }),
	"links": listing("textDocument/documentLink", func(s *script, path string, link gjson.Result) string {
		return s.quote(path, link.Get("range")) + " " + pathOf(link.Get("target"))
	}),
	"outline": listing("textDocument/documentSymbol", func(_ *script, _ string, symbol gjson.Result) string {
		return symbol.Get("name").String() + " | " + symbol.Get("detail").String() + symbol.Get("containerName").String()
	}),
	"hints": listing("textDocument/inlayHint", func(s *script, path string, hint gjson.Result) string {
		before := s.text(path)[:s.offset(s.text(path), hint.Get("position"))]
		return s.plain(before[strings.LastIndexByte(before, '\n')+1:]) + " «" + hint.Get("label").String() + "»"
	}),
	"completions": listing("textDocument/completion", func(_ *script, _ string, item gjson.Result) string {
		return item.Get("label").String() + " | " + item.Get("detail").String()
	}),

	"hover": func(s *script, args []string) (string, error) {
		result, err := s.askAt("textDocument/hover", args, nil)
		return strings.TrimLeft(strings.ReplaceAll(result.Get("contents.value").String(), "  \n", "\n")+"\n", "\n"), err
	},
	"search": func(s *script, args []string) (lines string, err error) {
		result, err := s.call("workspace/symbol", object{"query": args[0]})
		for _, symbol := range result.Array() {
			lines += symbol.Get("name").String() + " | " + symbol.Get("containerName").String() + "\n"
		}
		return lines, err
	},
	"parents":  hierarchy("callHierarchy/outgoingCalls", "to"),
	"children": hierarchy("callHierarchy/incomingCalls", "from"),

	"apply": func(s *script, args []string) (string, error) {
		action, err := s.pick("textDocument/codeAction", args[:2], "title", args[2])
		if err == nil {
			err = s.applyEdit(action.Get("edit"))
		}
		return "", errors.Join(err, s.run(action.Get("command")))
	},
	"accept": func(s *script, args []string) (string, error) {
		item, err := s.pick("textDocument/completion", args[:2], "label", args[2])
		if err == nil {
			err = s.applyTextEdits(s.MkAbs(args[0]), []gjson.Result{item.Get("textEdit")})
		}
		return "", errors.Join(err, s.settle())
	},
	"click": func(s *script, args []string) (string, error) {
		lens, err := s.pick("textDocument/codeLens", args[:1], "command.title", args[1])
		s.mu.Lock()
		s.answer = args[len(args)-1]
		s.mu.Unlock()
		return "", errors.Join(err, s.run(lens.Get("command")))
	},
	"rename": func(s *script, args []string) (string, error) {
		if prepared, err := s.askAt("textDocument/prepareRename", args[:2], nil); err != nil || !prepared.Get("range").Exists() {
			return "", errors.Join(errors.New("nothing to rename"), err)
		}
		edit, err := s.askAt("textDocument/rename", args[:2], object{"newName": args[2]})
		return "", errors.Join(err, s.applyEdit(edit), s.settle())
	},
	"drag": func(s *script, args []string) (string, error) {
		from, to := s.MkAbs(args[0]), s.MkAbs(args[1])
		edit, err := s.call("workspace/willRenameFiles", object{"files": []object{{"oldUri": uri.File(from), "newUri": uri.File(to)}}})
		return "", errors.Join(err, s.applyEdit(edit), s.move(from, to), s.settle())
	},

	"command": func(s *script, args []string) (string, error) {
		result, err := s.call("workspace/executeCommand", object{"command": args[0], "arguments": []any{s.json(args[1:])}})
		return result.Raw + "\n", errors.Join(err, s.settle())
	},
	"request": func(s *script, args []string) (string, error) {
		result, err := s.call(args[0], s.json(args[1:]))
		return result.Raw + "\n", err
	},
	"notify": func(s *script, args []string) (string, error) {
		s.notify(args[0], s.json(args[1:]))
		return "", s.settle()
	},
	"edited": func(s *script, _ []string) (string, error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.lastEdit + "\n", nil
	},
	"escaped": func(s *script, args []string) (string, error) {
		text, err := strconv.Unquote(`"` + args[1] + `"`)
		return "", errors.Join(err, os.WriteFile(s.MkAbs(args[0]), []byte(text), 0o666))
	},
	"older": func(s *script, args []string) (string, error) {
		return "", os.Chtimes(s.MkAbs(args[0]), time.Time{}, time.Now().Add(-time.Second))
	},
	"heard": func(s *script, _ []string) (string, error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		return strings.Join(s.heard, "\n") + "\n", nil
	},
}

// json reads an optional argument, in which ~/ begins the URI of a file in the script's folder.
func (s *script) json(args []string) any {
	if len(args) == 0 {
		return nil
	}
	return json.RawMessage(strings.ReplaceAll(args[0], `"~/`, `"`+string(uri.File(s.Getenv("HOME")))+"/"))
}

// askAt makes a request about a file, or about a snippet of it.
func (s *script) askAt(method string, args []string, more object) (gjson.Result, error) {
	path := s.MkAbs(args[0])
	text := s.text(path)
	start, end, err := 0, len(text), error(nil)
	if len(args) > 1 {
		if start, end, err = s.find(path, args[1]); err != nil {
			s.Fatalf("%v", err)
		}
	}
	params := object{"textDocument": document(path), "position": s.position(text, start), "range": s.span(text, start, end)}
	params["context"] = object{"diagnostics": []any{}, "includeDeclaration": false, "triggerKind": 1}
	maps.Copy(params, more)
	result, err := s.call(method, params)
	if items := result.Get("items"); items.Exists() {
		result = items
	}
	return result, err
}

func listing(method string, show func(s *script, path string, item gjson.Result) string) step {
	return func(s *script, args []string) (lines string, err error) {
		result, err := s.askAt(method, args, nil)
		for _, item := range result.Array() {
			lines += show(s, s.MkAbs(args[0]), item) + "\n"
		}
		return lines, err
	}
}

func showLocation(s *script, _ string, location gjson.Result) string { return s.place(location) }

func hierarchy(method, other string) step {
	return func(s *script, args []string) (lines string, err error) {
		items, err := s.askAt("textDocument/prepareCallHierarchy", args, nil)
		if err != nil || !items.Get("0").Exists() {
			return "", err
		}
		calls, err := s.call(method, object{"item": json.RawMessage(items.Get("0").Raw)})
		for _, call := range calls.Array() {
			lines += call.Get(other+".name").String() + " | " + call.Get(other+".detail").String() + "\n"
		}
		return lines, err
	}
}

// pick finds the one item of an answer that a user would choose.
func (s *script) pick(method string, at []string, field, wanted string) (gjson.Result, error) {
	items, err := s.askAt(method, at, nil)
	for _, item := range items.Array() {
		if item.Get(field).String() == wanted {
			return item, err
		}
	}
	return gjson.Result{}, errors.Join(err, fmt.Errorf("%q is not among %s", wanted, items.Get("#."+field)))
}

func (s *script) run(command gjson.Result) (err error) {
	if command.Exists() {
		_, err = s.call("workspace/executeCommand", json.RawMessage(command.Raw))
	}
	return errors.Join(err, s.settle())
}
