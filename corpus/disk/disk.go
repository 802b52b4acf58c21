// Package disk reads files and compares paths.
package disk

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"planls/analysis/plan"
)

// MaxSidecarBytes bounds the files beside a plan, such as logs, which may outgrow any plan.
const MaxSidecarBytes = 32 << 20

var errNotAFile = errors.New("it is not a regular file")

// ReadFile reads a regular file of at most limit bytes. It never blocks on a FIFO or a device.
func ReadFile(path string, limit int64) ([]byte, fs.FileInfo, error) {
	return ReadInto(nil, path, limit)
}

// ReadInto is [ReadFile] into a buffer, if that is large enough.
func ReadInto(buffer []byte, path string, limit int64) ([]byte, fs.FileInfo, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, nil, err
	case !info.Mode().IsRegular():
		return nil, info, errNotAFile
	case info.Size() > limit:
		return nil, info, plan.SizeError(limit)
	}
	raw := buffer[:min(int64(cap(buffer)), info.Size())]
	if buffer == nil || int64(len(raw)) < info.Size() {
		raw = make([]byte, info.Size())
	}
	n, err := io.ReadFull(file, raw)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = nil // it is being rewritten, and will be read again
	}
	return raw[:n], info, err
}

// ReadText reads a regular file as text, as plans and their settings are read.
func ReadText(path string) (string, error) {
	raw, _, err := ReadFile(path, MaxSidecarBytes)
	return Decode(raw), err
}

// Decode follows a byte order mark. Without one the bytes pass as they are, valid or not, so
// that an edit can write them back. The text may share the bytes, which must not change.
func Decode(raw []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), unsafe.String(unsafe.SliceData(raw), len(raw)))
	return text
}

var encodings = []encoding.Encoding{
	unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// EncodeLike writes a text in the form of the file whose bytes decoded to before.
func EncodeLike(raw []byte, before, after string) ([]byte, error) {
	if before == after {
		return raw, nil
	}
	if strings.Contains(before, "\x00") {
		return nil, errors.New("it holds NUL bytes, as UTF-32 and unmarked UTF-16 do; save it as UTF-8 first")
	}
	if mark, ok := bytes.CutSuffix(raw, []byte(before)); ok && len(mark) != len("\xff\xfe") {
		return append(bytes.Clone(mark), after...), nil
	}
	for _, e := range encodings {
		if again, err := e.NewEncoder().Bytes([]byte(before)); err == nil && bytes.Equal(again, raw) {
			return e.NewEncoder().Bytes([]byte(after))
		}
	}
	return nil, errors.New("its encoding would not survive an edit")
}

// Unchanged reports whether two looks found the same file, with the same size and time.
func Unchanged(before, now fs.FileInfo) bool {
	return os.SameFile(before, now) && before.Size() == now.Size() && before.ModTime().Equal(now.ModTime())
}

// Cause strips the operation and path from an error, for a message that names the path itself.
func Cause(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		return inner.Err
	}
	return err
}
