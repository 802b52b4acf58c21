package cache

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"reflect"
	"unsafe"

	"planls/corpus/disk"
	"planls/corpus/private"
)

// A Value is one more private file about a project, which holds plain data as a [Record] does.
// Like the records, it goes when the project does.
type Value[T any] struct{ path, heading string }

// ValueOf names the file of some kind for a project.
func ValueOf[T any](dir, root, kind string) Value[T] {
	path, heading := locate(dir, root)
	return Value[T]{path + "-" + kind, heading}
}

// Read returns what this program last wrote, or the zero value.
func (v Value[T]) Read() (value T) {
	if data := readChecked(v.path, v.heading); len(data) > 0 {
		codecFor(reflect.TypeFor[T]()).decode(&decoder{data: data, shares: true}, unsafe.Pointer(&value))
	}
	return value
}

// Write may fail in silence, which costs only time.
func (v Value[T]) Write(value T) {
	e := encoder{data: []byte(v.heading)}
	codecFor(reflect.TypeFor[T]()).encode(&e, unsafe.Pointer(&value))
	_ = private.Replace(v.path, binary.LittleEndian.AppendUint32(e.data, crc32.ChecksumIEEE(e.data)))
}

// readChecked returns what lies between a file's heading and its checksum, or nil if either is wrong.
func readChecked(path, heading string) []byte {
	const largest = 1 << 30
	data, _, _ := disk.ReadFile(path, largest)
	end := len(data) - crc32.Size
	if end < len(heading) || !bytes.HasPrefix(data, []byte(heading)) || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil
	}
	return data[len(heading):end]
}
