package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"
)

const patience = 2 * time.Minute

type object = map[string]any

// A client is the least of an editor: it drives one server over its standard streams.
type client struct {
	cmd         *exec.Cmd
	conn        jsonrpc2.Conn
	incremental bool
	published   chan string // the params of each publishDiagnostics
	version     int
}

func startClient(p program, w workspace) (*client, error) {
	c := &client{cmd: p.command(w, p.serve...), published: make(chan string, 1<<16)}
	in, inErr := c.cmd.StdinPipe()
	out, outErr := c.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, c.cmd.Start()); err != nil {
		return nil, err
	}
	c.conn = jsonrpc2.NewConn(jsonrpc2.NewStream(struct {
		io.Reader
		io.WriteCloser
	}{out, in}))
	c.conn.Go(context.Background(), func(_ context.Context, message *jsonrpc2.Request) (any, error) {
		if message.Method() == "textDocument/publishDiagnostics" {
			c.published <- string(message.Params())
		}
		return nil, nil
	})
	root := uri.File(w.root)
	result, err := c.call("initialize", object{
		"processId": nil, "rootUri": root, "workspaceFolders": []object{{"uri": root, "name": "project"}},
		"capabilities": object{"workspace": object{"workspaceEdit": object{"resourceOperations": []string{"rename"}}}},
	})
	sync := gjson.Get(result, "capabilities.textDocumentSync")
	c.incremental = sync.Int() == 2 || sync.Get("change").Int() == 2
	return c, errors.Join(err, c.notify("initialized", object{}))
}

func (c *client) call(method string, params any) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var result json.RawMessage
	_, err := c.conn.Call(ctx, method, params, &result)
	return string(result), err
}

func (c *client) notify(method string, params any) error {
	return c.conn.Notify(context.Background(), method, params)
}

// find asks for a title until the server knows it.
func (c *client) find(title string) error {
	for start := time.Now(); time.Since(start) < patience; time.Sleep(2 * time.Millisecond) {
		if result, err := c.call("workspace/symbol", object{"query": title}); err != nil || strings.Contains(result, title) {
			return err
		}
	}
	return errors.New("the search never found " + title)
}

func (c *client) open(path, text string) error {
	c.version++
	document := object{"uri": uri.File(path), "languageId": "markdown", "version": c.version, "text": text}
	return c.notify("textDocument/didOpen", object{"textDocument": document})
}

// replace changes the first old in an ASCII text, in the way that the server asked for.
func (c *client) replace(path, text, old, replacement string) (string, error) {
	before, after, _ := strings.Cut(text, old)
	change := object{"text": before + replacement + after}
	if c.incremental {
		line, column := endOf(before)
		start, end := object{"line": line, "character": column}, object{"line": line, "character": column + len(old)}
		change = object{"text": replacement, "range": object{"start": start, "end": end}}
	}
	c.version++
	params := object{"textDocument": object{"uri": uri.File(path), "version": c.version}, "contentChanges": []object{change}}
	return before + replacement + after, c.notify("textDocument/didChange", params)
}

// endOf is where an ASCII text ends, counting from 0.
func endOf(text string) (line, column int) {
	return strings.Count(text, "\n"), len(text) - strings.LastIndexByte(text, '\n') - 1
}

// await waits for diagnostics of a file that do, or do not, mention a word.
func (c *client) await(path, word string, mentioned bool) error {
	for timeout := time.After(patience); ; {
		select {
		case params := <-c.published:
			if gjson.Get(params, "uri").String() == string(uri.File(path)) && strings.Contains(params, word) == mentioned {
				return nil
			}
		case <-timeout:
			return errors.New("no diagnostics came about " + word)
		}
	}
}

func (c *client) stop() {
	_ = c.cmd.Process.Kill()
	_ = c.cmd.Wait() // it says that it was killed
}
