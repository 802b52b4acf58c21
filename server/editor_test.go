package server_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/tidwall/gjson"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"planls/corpus/config"
	"planls/server"
)

const (
	bom      = "\uFEFF"
	patience = 20 * time.Second
)

type object = map[string]any

// An editor is a small client. It counts columns by itself, so that it can catch the server out.
type editor struct {
	conn   jsonrpc2.Conn
	wire   io.Writer
	utf8   bool
	done   chan error
	hangUp func() error

	mu          sync.Mutex
	buffers     map[string]*buffer
	diagnostics map[string][]gjson.Result
	heard       []string // the server's other messages, as "method params"
	lastEdit    string   // of workspace/applyEdit
	answer      string   // the title to pick when the server asks
}

type buffer struct {
	text    string
	version int
}

const fullCapabilities = `{
	"textDocument": {"hover": {"contentFormat": ["markdown"]}, "documentSymbol": {"hierarchicalDocumentSymbolSupport": true}},
	"workspace": {"applyEdit": true, "workspaceEdit": {"documentChanges": true, "resourceOperations": ["rename"]}},
	"window": {"showDocument": {"support": true}, "workDoneProgress": true},
	"experimental": {"planls": true}
}`

// rawCodec passes JSON through untouched.
type rawCodec struct{}

func (rawCodec) Marshal(v any) ([]byte, error)      { return json.Marshal(v) }
func (rawCodec) Unmarshal(data []byte, v any) error { return json.Unmarshal(data, v) }

// connect starts a server that has not yet been initialized.
func connect(getenv func(string) string) *editor {
	ours, theirs := net.Pipe()
	e := &editor{buffers: map[string]*buffer{}, diagnostics: map[string][]gjson.Result{}, done: make(chan error, 1), hangUp: ours.Close}
	go func() { e.done <- server.Serve(context.Background(), theirs, config.ReadEnv(getenv), "test") }()
	wire := buffered(ours)
	e.wire, e.conn = wire, jsonrpc2.NewConn(jsonrpc2.NewStream(wire), jsonrpc2.WithCodec(rawCodec{}))
	e.conn.Go(context.Background(), e.handle)
	return e
}

// buffered lets the editor write while the server is busy writing, as a real pipe does.
func buffered(conn net.Conn) io.ReadWriteCloser {
	pending := make(chan []byte, 1<<12)
	go func() {
		for message := range pending {
			_, _ = conn.Write(message)
		}
	}()
	return struct {
		io.ReadCloser
		io.Writer
	}{conn, queue(pending)}
}

type queue chan<- []byte

func (q queue) Write(data []byte) (int, error) {
	q <- slices.Clone(data)
	return len(data), nil
}

func (e *editor) initialize(params object, roots ...string) error {
	var capabilities object
	if params["capabilities"] == nil {
		if err := json.Unmarshal([]byte(fullCapabilities), &capabilities); err != nil {
			return err
		}
		if params["capabilities"] = capabilities; e.utf8 {
			capabilities["general"] = object{"positionEncodings": []string{"utf-8", "utf-16"}}
		}
	}
	var folders []object
	for _, root := range roots {
		folders = append(folders, object{"uri": uri.File(root), "name": filepath.Base(root)})
	}
	params["workspaceFolders"] = folders
	result, err := e.call("initialize", params)
	e.utf8 = result.Get("capabilities.positionEncoding").String() == "utf-8"
	e.notify("initialized", object{})
	return err
}

func (e *editor) quit() error {
	_ = e.hangUp()
	return <-e.done
}

func (e *editor) call(method string, params any) (gjson.Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var result json.RawMessage
	_, err := e.conn.Call(ctx, method, params, &result)
	return gjson.ParseBytes(result), err
}

func (e *editor) notify(method string, params any) {
	_ = e.conn.Notify(context.Background(), method, params) // a dead server fails the next call
}

// send writes a message by hand, so that a request has a known id. Its answer is dropped.
func (e *editor) send(message object) {
	message["jsonrpc"] = "2.0"
	body, _ := json.Marshal(message)
	fmt.Fprintf(e.wire, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

// settle returns once the server has read every plan and answered all that was sent.
func (e *editor) settle() error {
	_, err := e.call("textDocument/rename", object{"textDocument": object{"uri": "untitled:none"}, "position": object{"line": 0, "character": 0}, "newName": "x"})
	return err
}

func (e *editor) handle(_ context.Context, message *jsonrpc2.Request) (any, error) {
	params := gjson.Parse(string(message.Params()))
	if message.Method() == "workspace/applyEdit" {
		e.mu.Lock()
		e.lastEdit = params.Get("edit").Raw
		e.mu.Unlock()
		return object{"applied": e.applyEdit(params.Get("edit")) == nil}, nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	switch message.Method() {
	case "textDocument/publishDiagnostics":
		e.diagnostics[pathOf(params.Get("uri"))] = params.Get("diagnostics").Array()
		return nil, nil
	case "window/showMessageRequest":
		return object{"title": e.answer}, nil
	}
	e.heard = append(e.heard, message.Method()+" "+params.Raw)
	return nil, nil
}

func pathOf(u gjson.Result) string {
	if !strings.HasPrefix(u.String(), "file:") {
		return u.String()
	}
	return uri.URI(u.String()).FsPath()
}

func document(path string) object { return object{"uri": uri.File(path)} }

// text is a file's buffer, or else its content without a byte order mark.
func (e *editor) text(path string) string {
	e.mu.Lock()
	defer e.mu.Unlock()
	if b := e.buffers[path]; b != nil {
		return b.text
	}
	raw, _ := os.ReadFile(path)
	return strings.TrimPrefix(string(raw), bom)
}

func (e *editor) published(path string) []gjson.Result {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Clone(e.diagnostics[path])
}

func (e *editor) buffer(path string) *buffer {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.buffers[path]
}

func (e *editor) open(path, text string) {
	e.mu.Lock()
	e.buffers[path] = &buffer{text: text, version: 1}
	e.mu.Unlock()
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri.File(path), "languageId": "markdown", "version": 1, "text": text}})
}

func (e *editor) close(path string) {
	e.mu.Lock()
	delete(e.buffers, path)
	e.mu.Unlock()
	e.notify("textDocument/didClose", object{"textDocument": document(path)})
}

func (e *editor) save(path string) error {
	err := overwrite(path, e.text(path))
	e.notify("textDocument/didSave", object{"textDocument": document(path)})
	return err
}

// overwrite keeps a byte order mark, as editors do.
func overwrite(path, text string) error {
	if before, _ := os.ReadFile(path); strings.HasPrefix(string(before), bom) && !strings.HasPrefix(text, bom) {
		text = bom + text
	}
	return os.WriteFile(path, []byte(text), 0o666)
}

// replace types over a span of an open file.
func (e *editor) replace(path string, start, end int, typed string) {
	e.mu.Lock()
	b := e.buffers[path]
	change := object{"range": e.span(b.text, start, end), "text": typed}
	b.text, b.version = b.text[:start]+typed+b.text[end:], b.version+1
	params := object{"textDocument": object{"uri": uri.File(path), "version": b.version}, "contentChanges": []object{change}}
	e.mu.Unlock()
	e.notify("textDocument/didChange", params)
}

func (e *editor) position(text string, offset int) object {
	column := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
	width := len(column)
	if !e.utf8 {
		width = len(utf16.Encode([]rune(column)))
	}
	return object{"line": strings.Count(text[:offset], "\n"), "character": width}
}

func (e *editor) span(text string, start, end int) object {
	return object{"start": e.position(text, start), "end": e.position(text, end)}
}

func (e *editor) offset(text string, position gjson.Result) int {
	offset := 0
	for range position.Get("line").Int() {
		offset += strings.IndexByte(text[offset:], '\n') + 1
	}
	left := int(position.Get("character").Int())
	if e.utf8 {
		return min(offset+left, len(text))
	}
	for i, r := range text[offset:] {
		if left <= 0 {
			return offset + i
		}
		left -= utf16.RuneLen(r)
	}
	return len(text)
}

func (e *editor) offsets(text string, span gjson.Result) (start, end int) {
	return e.offset(text, span.Get("start")), e.offset(text, span.Get("end"))
}

func (e *editor) applyEdit(edit gjson.Result) (err error) {
	edit.Get("changes").ForEach(func(u, edits gjson.Result) bool {
		err = errors.Join(err, e.applyTextEdits(pathOf(u), edits.Array()))
		return true
	})
	for _, change := range edit.Get("documentChanges").Array() {
		path, version := pathOf(change.Get("textDocument.uri")), change.Get("textDocument.version")
		switch b := e.buffer(path); {
		case change.Get("kind").String() == "rename":
			err = errors.Join(err, e.move(pathOf(change.Get("oldUri")), pathOf(change.Get("newUri"))))
		case b != nil && int(version.Int()) != b.version:
			return fmt.Errorf("an edit for version %s of %s, which is at %d", version, path, b.version)
		default:
			err = errors.Join(err, e.applyTextEdits(path, change.Get("edits").Array()))
		}
	}
	return err
}

func (e *editor) applyTextEdits(path string, edits []gjson.Result) error {
	text, isOpen := e.text(path), e.buffer(path) != nil
	for _, edit := range slices.Backward(edits) {
		start, end := e.offsets(text, edit.Get("range"))
		if text = text[:start] + edit.Get("newText").String() + text[end:]; isOpen {
			e.replace(path, start, end, edit.Get("newText").String())
		}
	}
	if isOpen {
		return nil
	}
	return overwrite(path, text)
}

func (e *editor) move(from, to string) error {
	if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o777), os.Rename(from, to)); err != nil {
		return err
	}
	if b := e.buffer(from); b != nil {
		e.close(from)
		e.open(to, b.text)
	}
	return nil
}

// eventually retries a test until it passes, for what follows the disk.
func eventually(test func() error) error {
	deadline := time.Now().Add(patience)
	if testing.Short() {
		deadline = time.Now().Add(patience / 10)
	}
	for {
		if err := test(); err == nil || time.Now().After(deadline) {
			return err
		}
		time.Sleep(5 * time.Millisecond)
	}
}
