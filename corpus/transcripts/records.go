package transcripts

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"sync"
	"unsafe"

	"github.com/tidwall/gjson"
)

// maxWholeLine is the length past which a line is abridged.
const maxWholeLine = 256 << 10

var lineBuffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, maxWholeLine) }}

// A recordReader reads JSON Lines in bounded memory.
type recordReader struct {
	in        *bufio.Reader
	long      abridger
	consumed  int64 // bytes that never need reading again
	exhausted bool  // the input was read to its end
}

func newRecordReader(r io.Reader) *recordReader {
	in := lineBuffers.Get().(*bufio.Reader)
	in.Reset(r)
	return &recordReader{in: in}
}

func (r *recordReader) close() { lineBuffers.Put(r.in) }

// all yields the lines that are JSON objects. A last line that is not one, and has no newline, may
// still be being written and is left unconsumed.
//
// Each record borrows the reader's buffer: any string that outlives the turn must be cloned.
func (r *recordReader) all() iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		for {
			line, size, err := r.line()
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

// line reads one line, and says how many bytes it had before any abridging.
func (r *recordReader) line() (line []byte, size int64, err error) {
	line, err = r.in.ReadSlice('\n')
	size = int64(len(line))
	if !errors.Is(err, bufio.ErrBufferFull) {
		return line, size, err
	}
	r.long.reset()
	r.long.write(line)
	for errors.Is(err, bufio.ErrBufferFull) {
		line, err = r.in.ReadSlice('\n')
		size += int64(len(line))
		r.long.write(line)
	}
	return r.long.line(), size, err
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
