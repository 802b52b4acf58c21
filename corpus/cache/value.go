package cache

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"reflect"
	"unsafe"

	"planls/corpus/disk"
	"planls/corpus/private"
)

// A file is a heading, which says who may read it, then the content and a checksum.
// One without a path is never written.
type file struct{ path, heading string }

// read returns the content, or nil if the heading or the checksum is wrong.
func (f file) read() []byte {
	const largest = 1 << 30
	data, _, _ := disk.ReadFile(f.path, largest)
	end := len(data) - crc32.Size
	if end < len(f.heading) || !bytes.HasPrefix(data, []byte(f.heading)) || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil
	}
	return data[len(f.heading):end]
}

// write replaces the file. It may fail in silence, which costs only time.
func (f file) write(content func(add func([]byte))) {
	if f.path == "" {
		return
	}
	_ = private.Stream(f.path, func(w io.Writer) error {
		sum := crc32.NewIEEE()
		out := bufio.NewWriterSize(io.MultiWriter(w, sum), 64<<10)
		add := func(data []byte) { _, _ = out.Write(data) } // Flush reports any error
		add([]byte(f.heading))
		content(add)
		return cmp.Or(out.Flush(), binary.Write(w, binary.LittleEndian, sum.Sum32()))
	})
}

// A Value is a private file that holds plain data, with no functions or interfaces.
type Value[T any] struct{ file }

// ValueOf names the file of some kind for a project. Like the records, it serves only this build,
// and goes when the project does.
func ValueOf[T any](dir, root, kind string) Value[T] {
	f := locate(dir, root)
	f.path += "-" + kind
	return Value[T]{f}
}

// Lasting names a file that is too costly to make anew for each build, or none if the path is empty.
// It serves every build with the same layout of T and the same version, which stands for its meaning.
func Lasting[T any](path string, version int) Value[T] {
	return Value[T]{file{path, fmt.Sprintln(version, layout(reflect.TypeFor[T]()))}}
}

// Read returns what was last written, or the zero value.
func (v Value[T]) Read() (value T) {
	if data := v.read(); len(data) > 0 {
		codecFor(reflect.TypeFor[T]())(&stream{data: data, reading: true, shares: true}, unsafe.Pointer(&value))
	}
	return value
}

// Write may fail in silence.
func (v Value[T]) Write(value T) {
	v.write(func(add func([]byte)) {
		var s stream
		codecFor(reflect.TypeFor[T]())(&s, unsafe.Pointer(&value))
		add(s.data)
	})
}
