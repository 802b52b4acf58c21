package git

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Committed reads files as the current commit has them, by their paths relative to root. It leaves out
// those that are missing or larger than a limit.
func Committed(ctx context.Context, root string, paths []string, limit int64) map[string][]byte {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return strings.ContainsAny(path, "\r\n") })
	if len(paths) == 0 {
		return nil
	}
	command := Command(ctx, root, "cat-file", "--batch=%(objectsize)")
	command.Stdin = strings.NewReader("HEAD:" + strings.Join(paths, "\nHEAD:") + "\n")
	pipe, err := command.StdoutPipe()
	if err != nil || command.Start() != nil {
		return nil
	}
	defer command.Wait() //nolint:errcheck // what was not read is left out
	files, objects := map[string][]byte{}, bufio.NewReader(pipe)
	for _, path := range paths {
		line, _ := objects.ReadString('\n')
		size, err := strconv.ParseInt(strings.TrimSpace(line), 10, 64)
		if err != nil {
			continue
		}
		if size <= limit {
			files[path], _ = io.ReadAll(io.LimitReader(objects, size))
			size = 0
		}
		_, _ = objects.Discard(int(size) + len("\n"))
	}
	return files
}
