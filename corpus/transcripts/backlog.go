package transcripts

import (
	"context"
	"hash/crc32"
	"io"
	"os"
	"slices"
)

const (
	fingerprintBytes = 1 << 10 // hashed at each end of what has been read
	skimBytes        = 1 << 20 // read at each end of a backlog by a caller in a hurry
	progressBytes    = 1 << 20 // read between looks at the context
)

// A backlog is the part of a transcript's file that is still to be read: from the transcript's
// offset to the size that the file was seen to have.
type backlog struct {
	*transcript
	seen stamp
}

// backlog compares a file with what is known of it, which may be nil. If the file has changed
// other than by growing, that is forgotten.
func (f file) backlog(t *transcript) backlog {
	if t == nil || t.Stamp != f.stamp && !t.grewTo(f.stamp) {
		t = &transcript{Path: f.path, Format: f.format}
	}
	return backlog{t, f.stamp}
}

func (t *transcript) grewTo(seen stamp) bool {
	if seen.Size <= t.Stamp.Size || seen.Size < t.Offset {
		return false
	}
	f, err := os.Open(t.Path)
	if err != nil {
		return false
	}
	defer f.Close()
	return fingerprint(f, t.Offset) == t.Fingerprint
}

// fingerprint hashes both ends of a file's first size bytes.
func fingerprint(f io.ReaderAt, size int64) uint32 {
	n := min(size, fingerprintBytes)
	ends := make([]byte, 2*n)
	// A short read leaves zeros, and so a fingerprint that will not match.
	_, _ = f.ReadAt(ends[:n], 0)
	_, _ = f.ReadAt(ends[n:], size-n)
	return crc32.ChecksumIEEE(ends)
}

func (b backlog) done() bool { return b.Stamp == b.seen }

func (b backlog) size() int64 { return b.seen.Size - b.Offset }

// read absorbs the backlog, or as much as it can before ctx is cancelled, passing advance the
// number of bytes it has dealt with as it goes. It reports whether the file could be opened.
func (b backlog) read(ctx context.Context, home home, advance func(bytes int64)) bool {
	f, err := os.Open(b.Path)
	if err != nil {
		advance(b.size())
		return false
	}
	defer f.Close()

	b.Stamp = stamp{}
	start, reported := b.Offset, b.Offset
	records := recordReader{from: io.NewSectionReader(f, start, b.size())}
	for record := range records.all() {
		b.absorb(record, home)
		if at := start + records.consumed; at-reported >= progressBytes {
			advance(at - reported)
			reported = at
			if ctx.Err() != nil {
				break
			}
		}
	}
	b.Offset = start + records.consumed
	b.Fingerprint = fingerprint(f, b.Offset)
	if records.exhausted {
		b.Stamp = b.seen
		advance(b.seen.Size - reported)
	}
	return true
}

// skim absorbs a short backlog whole. Of a long one it takes the start, where a session opens,
// and the end, where the latest touch is; the transcript is then unfit for the cache.
func (b backlog) skim(home home) {
	readTo := func(end int64) {
		backlog{b.transcript, stamp{Size: end}}.read(context.Background(), home, func(int64) {})
	}
	if b.size() <= 2*skimBytes {
		readTo(b.seen.Size)
		return
	}
	readTo(b.Offset + skimBytes)
	opened, handover := slices.Clone(b.Sessions), b.Handover
	b.Offset = b.seen.Size - skimBytes
	readTo(b.seen.Size)
	// A prompt found after the gap may not be the first, and could suggest the wrong parent.
	b.Handover = handover
	for i := range b.Sessions {
		b.Sessions[i].Prompt = nil
		if i < len(opened) {
			b.Sessions[i].Prompt = opened[i].Prompt
		}
	}
}
