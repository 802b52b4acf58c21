package history

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
	"os"
	"path/filepath"

	"planls/corpus/private"
)

// format opens a cache file. Change it with the index's layout, and with what counts as a name.
const format = "planls history 4\n"

// A cache file is the format, the index, the table of names and a checksum. The table, which is
// most of it, is used where it lies.

func cacheFile(cache, root string) string {
	return string(private.Notes(filepath.Join(cache, "history")).About("index", root))
}

// readCache returns nil for a file that is absent, damaged or of another format.
func readCache(cache, root string) *index {
	if cache == "" {
		return nil
	}
	data, _ := os.ReadFile(cacheFile(cache, root))
	end := len(data) - crc32.Size
	if end < len(format) || string(data[:len(format)]) != format || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil
	}
	x, rest := new(index), bytes.NewBuffer(data[len(format):end])
	if gob.NewDecoder(rest).Decode(x) != nil {
		return nil
	}
	x.Names = rest.Bytes()
	return x
}

// writeCache may fail in silence, which costs only time.
func writeCache(cache, root string, x *index) {
	if cache == "" {
		return
	}
	withoutNames, data := *x, bytes.NewBufferString(format)
	withoutNames.Names = nil
	if gob.NewEncoder(data).Encode(withoutNames) != nil {
		return
	}
	data.Write(x.Names)
	file := cacheFile(cache, root)
	private.Notes(filepath.Dir(file)).Sweep()
	_ = private.Replace(file, binary.BigEndian.AppendUint32(data.Bytes(), crc32.ChecksumIEEE(data.Bytes())))
}

// fromMainWorktree gives a new work tree a start. After that each has a file of its own, so that
// two on different branches do not undo each other's work.
func fromMainWorktree(cache string, repo repository) *index {
	if repo.own == repo.common {
		return nil
	}
	return readCache(cache, filepath.Dir(repo.common))
}
