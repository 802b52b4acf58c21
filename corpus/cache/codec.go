package cache

import (
	"encoding/binary"
	"reflect"
	"sync"
	"time"
	"unsafe"
)

// Records are encoded by their type, so a field that is added to a summary is cached with no more
// ado. Only the program that wrote them reads them, which lets values without pointers be copied as
// they lie in memory. encoding/gob would spend most of a warm run on the summaries' many small numbers.

// A codec writes and reads the value at a pointer.
type codec struct {
	encode func(e *encoder, at unsafe.Pointer)
	decode func(d *decoder, at unsafe.Pointer)
}

// The record's own path is in most of its locations, and is stored as a mark.
type encoder struct {
	data []byte
	path string
}

type decoder struct {
	data   []byte
	path   string
	shares bool // strings point into the data, which then lives as long as any of them
}

var recordCodec = sync.OnceValue(func() codec { return codecFor(reflect.TypeFor[Record]()) })

func encode(to []byte, r *Record) []byte {
	e := encoder{to, r.Place.Path}
	recordCodec().encode(&e, unsafe.Pointer(r))
	return e.data
}

func decode(data []byte, path string) *Record {
	r := new(Record)
	recordCodec().decode(&decoder{data: data, path: path}, unsafe.Pointer(r))
	if r.Plan != nil {
		r.Plan.Compact()
	}
	return r
}

func appendBytes[B string | []byte](to []byte, value B) []byte {
	return append(binary.AppendUvarint(to, uint64(len(value))), value...)
}

func (e *encoder) number(n int) { e.data = binary.AppendUvarint(e.data, uint64(n)) }

func (d *decoder) number() int {
	n, size := binary.Uvarint(d.data)
	d.data = d.data[size:]
	return int(n)
}

func (d *decoder) take(size int) (taken []byte) {
	taken, d.data = d.data[:size], d.data[size:]
	return taken
}

func (d *decoder) bytes() []byte { return d.take(d.number()) }

// flag writes whether a value is there at all.
func (e *encoder) flag(present bool) bool {
	if present {
		e.number(1)
	} else {
		e.number(0)
	}
	return present
}

func memory(at unsafe.Pointer, size uintptr) []byte { return unsafe.Slice((*byte)(at), size) }

// codecFor panics on a map, a function or an interface, none of which a summary may hold.
func codecFor(t reflect.Type) codec {
	switch size := t.Size(); {
	case isFlat(t):
		return codec{
			func(e *encoder, at unsafe.Pointer) { e.data = append(e.data, memory(at, size)...) },
			func(d *decoder, at unsafe.Pointer) { copy(memory(at, size), d.take(int(size))) },
		}
	case t == reflect.TypeFor[time.Time]():
		return timeCodec()
	case t.Kind() == reflect.String:
		return stringCodec()
	case t.Kind() == reflect.Struct:
		return structCodec(t)
	case t.Kind() == reflect.Pointer:
		return pointerCodec(t.Elem())
	case t.Kind() == reflect.Slice:
		return sliceCodec(t)
	}
	panic("a summary cannot hold a " + t.String())
}

// isFlat reports whether a type holds no pointers.
func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !isFlat(field.Type) {
				return false
			}
		}
		return true
	}
	return t.Kind() <= reflect.Float64
}

func timeCodec() codec {
	return codec{
		func(e *encoder, at unsafe.Pointer) {
			if t := *(*time.Time)(at); e.flag(!t.IsZero()) {
				e.number(int(t.Unix()))
				e.number(t.Nanosecond())
			}
		},
		func(d *decoder, at unsafe.Pointer) {
			if d.number() != 0 {
				*(*time.Time)(at) = time.Unix(int64(d.number()), int64(d.number()))
			}
		},
	}
}

func stringCodec() codec {
	return codec{
		func(e *encoder, at unsafe.Pointer) {
			if text := *(*string)(at); e.flag(text != e.path) {
				e.data = appendBytes(e.data, text)
			}
		},
		func(d *decoder, at unsafe.Pointer) {
			if d.number() == 0 {
				*(*string)(at) = d.path
			} else if text := d.bytes(); d.shares {
				*(*string)(at) = unsafe.String(unsafe.SliceData(text), len(text))
			} else {
				*(*string)(at) = string(text)
			}
		},
	}
}

func structCodec(t reflect.Type) codec {
	var codecs []codec
	var offsets []uintptr
	for field := range t.Fields() {
		codecs, offsets = append(codecs, codecFor(field.Type)), append(offsets, field.Offset)
	}
	return codec{
		func(e *encoder, at unsafe.Pointer) {
			for i, c := range codecs {
				c.encode(e, unsafe.Add(at, offsets[i]))
			}
		},
		func(d *decoder, at unsafe.Pointer) {
			for i, c := range codecs {
				c.decode(d, unsafe.Add(at, offsets[i]))
			}
		},
	}
}

// pointerCodec stores a pointer to a zero value as a mark, since most plans' details are one.
func pointerCodec(target reflect.Type) codec {
	c := codecFor(target)
	return codec{
		func(e *encoder, at unsafe.Pointer) {
			if to := *(*unsafe.Pointer)(at); e.flag(to != nil) && e.flag(!reflect.NewAt(target, to).Elem().IsZero()) {
				c.encode(e, to)
			}
		},
		func(d *decoder, at unsafe.Pointer) {
			if d.number() == 0 {
				return
			}
			to := reflect.New(target).UnsafePointer()
			if *(*unsafe.Pointer)(at) = to; d.number() != 0 {
				c.decode(d, to)
			}
		},
	}
}

func sliceCodec(t reflect.Type) codec {
	c, size, flat := codecFor(t.Elem()), t.Elem().Size(), isFlat(t.Elem())
	empty := reflect.MakeSlice(t, 0, 0)
	return codec{
		func(e *encoder, at unsafe.Pointer) {
			slice := reflect.NewAt(t, at).Elem()
			if !e.flag(!slice.IsNil()) {
				return
			}
			if e.number(slice.Len()); flat {
				e.data = append(e.data, memory(slice.UnsafePointer(), size*uintptr(slice.Len()))...)
				return
			}
			for i := range slice.Len() {
				c.encode(e, unsafe.Add(slice.UnsafePointer(), size*uintptr(i)))
			}
		},
		func(d *decoder, at unsafe.Pointer) {
			if d.number() == 0 {
				return
			}
			length, slice := d.number(), reflect.NewAt(t, at).Elem()
			if slice.Grow(length); length == 0 {
				slice.Set(empty)
			}
			if slice.SetLen(length); flat {
				copy(memory(slice.UnsafePointer(), size*uintptr(length)), d.take(int(size)*length))
				return
			}
			for i := range length {
				c.decode(d, unsafe.Add(slice.UnsafePointer(), size*uintptr(i)))
			}
		},
	}
}
