package cache

import (
	"fmt"
	"reflect"
	"time"
	"unsafe"
)

// Values are encoded by their type, so a field that is added to a summary is cached with no more
// ado. A file is read only into the layout that it was written from, which lets values without
// pointers be copied as they lie in memory. encoding/gob would spend most of a warm run on the
// summaries' many small numbers.

// A codec writes the value at a pointer, or reads into the zero value there. When reading it does not
// look at that first: a fresh page of memory that is read before it is written faults twice.
type codec func(s *stream, at unsafe.Pointer)

// codecFor panics on a function or an interface, neither of which a cache may hold.
func codecFor(t reflect.Type) codec {
	switch size := t.Size(); {
	case isFlat(t):
		return func(s *stream, at unsafe.Pointer) { s.memory(at, size) }
	case t == reflect.TypeFor[time.Time]():
		return timeCodec
	case t.Kind() == reflect.String:
		return stringCodec
	case t.Kind() == reflect.Struct:
		return structCodec(t)
	case t.Kind() == reflect.Pointer:
		return pointerCodec(t.Elem())
	case t.Kind() == reflect.Slice:
		return sliceCodec(t)
	case t.Kind() == reflect.Map:
		return mapCodec(t)
	}
	panic("a cache cannot hold a " + t.String())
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

// layout is the same for two types only if one can be read as the other.
func layout(t reflect.Type) string {
	parts := []any{t.Kind(), t.Size()}
	switch t.Kind() {
	case reflect.Array, reflect.Pointer, reflect.Slice:
		parts = append(parts, layout(t.Elem()))
	case reflect.Map:
		parts = append(parts, layout(t.Key()), layout(t.Elem()))
	case reflect.Struct:
		for field := range t.Fields() {
			parts = append(parts, field.Name, layout(field.Type))
		}
	}
	return fmt.Sprint(parts)
}

func timeCodec(s *stream, at unsafe.Pointer) {
	if t := (*time.Time)(at); s.flag(s.reading || !t.IsZero()) {
		if seconds, nanoseconds := s.number(int(t.Unix())), s.number(t.Nanosecond()); s.reading {
			*t = time.Unix(int64(seconds), int64(nanoseconds))
		}
	}
}

func stringCodec(s *stream, at unsafe.Pointer) {
	switch text := (*string)(at); {
	case !s.reading:
		if s.flag(*text != s.path) {
			s.bytes(unsafe.Slice(unsafe.StringData(*text), len(*text)))
		}
	case !s.flag(false):
		*text = s.path
	case s.shares:
		data := s.bytes(nil)
		*text = unsafe.String(unsafe.SliceData(data), len(data))
	default:
		*text = string(s.bytes(nil))
	}
}

func structCodec(t reflect.Type) codec {
	var codecs []codec
	var offsets []uintptr
	for field := range t.Fields() {
		codecs, offsets = append(codecs, codecFor(field.Type)), append(offsets, field.Offset)
	}
	return func(s *stream, at unsafe.Pointer) {
		for i, code := range codecs {
			code(s, unsafe.Add(at, offsets[i]))
		}
	}
}

// pointerCodec stores a pointer to a zero value as a mark, since most plans' details are one.
func pointerCodec(target reflect.Type) codec {
	code := codecFor(target)
	return func(s *stream, at unsafe.Pointer) {
		to := (*unsafe.Pointer)(at)
		if !s.flag(s.reading || *to != nil) {
			return
		}
		if s.reading {
			*to = reflect.New(target).UnsafePointer()
		}
		if s.flag(s.reading || !reflect.NewAt(target, *to).Elem().IsZero()) {
			code(s, *to)
		}
	}
}

func sliceCodec(t reflect.Type) codec {
	code, size, flat := codecFor(t.Elem()), t.Elem().Size(), isFlat(t.Elem())
	empty := reflect.MakeSlice(t, 0, 0)
	return func(s *stream, at unsafe.Pointer) {
		if !s.flag(s.reading || *(*[]byte)(at) != nil) { // a slice of any type is nil in the same way
			return
		}
		slice := reflect.NewAt(t, at).Elem()
		length := s.number(slice.Len())
		if s.reading && length == 0 {
			slice.Set(empty)
		} else if s.reading {
			slice.Grow(length)
			slice.SetLen(length)
		}
		if flat {
			s.memory(slice.UnsafePointer(), size*uintptr(length))
			return
		}
		for i := range length {
			code(s, unsafe.Add(slice.UnsafePointer(), size*uintptr(i)))
		}
	}
}

// mapCodec reads an empty map as nil.
func mapCodec(t reflect.Type) codec {
	codeKey, codeValue := codecFor(t.Key()), codecFor(t.Elem())
	return func(s *stream, at unsafe.Pointer) {
		m, key, value := reflect.NewAt(t, at).Elem(), reflect.New(t.Key()), reflect.New(t.Elem())
		length, entries := s.number(m.Len()), m.MapRange()
		if s.reading && length > 0 {
			m.Set(reflect.MakeMapWithSize(t, length))
		}
		for range length {
			key.Elem().SetZero()
			value.Elem().SetZero()
			if !s.reading && entries.Next() {
				key.Elem().SetIterKey(entries)
				value.Elem().SetIterValue(entries)
			}
			codeKey(s, key.UnsafePointer())
			codeValue(s, value.UnsafePointer())
			if s.reading {
				m.SetMapIndex(key.Elem(), value.Elem())
			}
		}
	}
}
