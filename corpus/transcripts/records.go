package transcripts

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"os"
	"sync"
	"unsafe"

	"github.com/tidwall/gjson"
)

// maxWholeLine is the length past which a line is abridged.
const maxWholeLine = 256 << 10

var lineBuffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, maxWholeLine) }}

// A recordReader reads JSON Lines in bounded memory.
type recordReader struct {
	from      io.Reader
	consumed  int64 // bytes that never need reading again
	exhausted bool  // the input was read to its end
}

// all yields the lines that are JSON objects. A last line that is not one, and has no newline, may
// still be being written and is left unconsumed.
//
// Each record borrows the reader's buffer: any string that outlives the turn must be cloned.
func (r *recordReader) all() iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		in := lineBuffers.Get().(*bufio.Reader)
		defer lineBuffers.Put(in)
		in.Reset(r.from)
		for {
			line, size, err := readLine(in)
			record, ok := parseObject(line)
			if ok || err == nil {
				r.consumed += size
			}
			r.exhausted = errors.Is(err, io.EOF)
			if ok && !yield(record) || err != nil {
				return
			}
		}
	}
}

// records yields a file's records from an offset on, as [recordReader.all] does.
func (f file) records(from int64) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if opened, err := os.Open(f.path); err == nil {
			defer opened.Close()
			reader := recordReader{from: io.NewSectionReader(opened, from, f.stamp.Size-from)}
			reader.all()(yield)
		}
	}
}

// readLine also says how many bytes the line had before any abridging.
func readLine(in *bufio.Reader) (line []byte, size int64, err error) {
	line, err = in.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		return line, int64(len(line)), err
	}
	for long := new(abridger); ; line, err = in.ReadSlice('\n') {
		long.write(line)
		size += int64(len(line))
		if !errors.Is(err, bufio.ErrBufferFull) {
			return long.line(), size, err
		}
	}
}

func parseObject(line []byte) (gjson.Result, bool) {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	if len(line) == 0 || line[0] != '{' || !isJSON(line) {
		return gjson.Result{}, false
	}
	return gjson.Parse(unsafe.String(&line[0], len(line))), true
}

// isJSON prefers gjson, which is several times faster, but recurses without limit.
func isJSON(line []byte) bool {
	const safeDepth = 10_000
	if len(line) > safeDepth && bytes.Count(line, []byte("["))+bytes.Count(line, []byte("{")) > safeDepth {
		return json.Valid(line)
	}
	return gjson.ValidBytes(line)
}
