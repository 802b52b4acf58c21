package cache

import (
	"encoding/binary"
	"unsafe"
)

// A stream is data that is being read or written. Each of its methods does either: number(3) appends
// 3 and returns it, or returns the next number. So one function does both for a type, and they cannot disagree.
type stream struct {
	data    []byte
	reading bool
	path    string // of a record, which is in most of its locations and is stored as a mark
	shares  bool   // strings that are read point into the data, which then lives as long as any of them
}

func (s *stream) number(n int) int {
	if !s.reading {
		s.data = binary.AppendUvarint(s.data, uint64(n))
		return n
	}
	read, size := binary.Uvarint(s.data)
	s.data = s.data[size:]
	return int(read)
}

func (s *stream) flag(set bool) bool {
	switch {
	case s.reading:
		set, s.data = s.data[0] != 0, s.data[1:]
	case set:
		s.data = append(s.data, 1)
	default:
		s.data = append(s.data, 0)
	}
	return set
}

// bytes returns a part of the data itself when reading.
func (s *stream) bytes(value []byte) []byte {
	if size := s.number(len(value)); s.reading {
		value, s.data = s.data[:size], s.data[size:]
	} else {
		s.data = append(s.data, value...)
	}
	return value
}

func (s *stream) memory(at unsafe.Pointer, size uintptr) {
	if memory := unsafe.Slice((*byte)(at), size); s.reading {
		s.data = s.data[copy(memory, s.data):]
	} else {
		s.data = append(s.data, memory...)
	}
}
