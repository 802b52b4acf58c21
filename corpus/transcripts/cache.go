package transcripts

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"

	"planls/corpus/private"
)

// The cache is one file: a header of version and checksum, then the transcripts as a gob.
const (
	cacheVersion = 2
	headerSize   = 8
)

// cachePath differs for each set of directories, so that an editor and a shell with different
// settings do not keep undoing each other's work.
func cachePath(dirs Dirs) string {
	settings := digestOf(fmt.Sprintf("%q", append([]string{dirs.Home, dirs.Claude, dirs.Cursor}, dirs.Antigravity...)))
	return filepath.Join(dirs.Cache, fmt.Sprintf("transcripts-%016x", settings))
}

func header(body []byte) []byte {
	version := binary.BigEndian.AppendUint32(nil, cacheVersion)
	return binary.BigEndian.AppendUint32(version, crc32.ChecksumIEEE(body))
}

// loadCache returns nothing if the cache is missing, damaged or of another version.
func loadCache(dirs Dirs) []*transcript {
	if dirs.Cache == "" {
		return nil
	}
	data, err := os.ReadFile(cachePath(dirs))
	if err != nil || len(data) < headerSize || !bytes.HasPrefix(data, header(data[headerSize:])) {
		return nil
	}
	var all []*transcript
	if gob.NewDecoder(bytes.NewReader(data[headerSize:])).Decode(&all) != nil {
		return nil
	}
	return all
}

// saveCache ignores failure, which only makes the next scan slower.
func saveCache(dirs Dirs, all []*transcript) {
	if dirs.Cache == "" {
		return
	}
	if len(all) == 0 {
		_ = os.Remove(cachePath(dirs))
		return
	}
	var body bytes.Buffer
	if gob.NewEncoder(&body).Encode(all) == nil {
		_ = private.Replace(cachePath(dirs), append(header(body.Bytes()), body.Bytes()...))
	}
}
