package git

import (
	"bufio"
	"context"
	"io"
	"iter"
	"strconv"
	"strings"
)

// A Version is a file as a commit has it. Its path is relative to the top folder.
type Version struct{ Commit, Path string }

// Read yields the text of each version with its index, or nil for one that is missing or larger than a limit.
func Read(ctx context.Context, root string, versions []Version, limit int64) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		if len(versions) == 0 {
			return
		}
		var input strings.Builder
		for _, v := range versions {
			if !strings.ContainsAny(v.Path, "\r\n") {
				input.WriteString(v.Commit + ":" + v.Path)
			}
			input.WriteByte('\n')
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		command := Command(ctx, root, "cat-file", "--batch=%(objectsize)")
		command.Stdin = strings.NewReader(input.String())
		pipe, err := command.StdoutPipe()
		if err != nil || command.Start() != nil {
			return
		}
		defer func() { cancel(); _ = command.Wait() }()
		objects := bufio.NewReader(pipe)
		for i := range versions {
			var text []byte
			line, _ := objects.ReadString('\n')
			if size, err := strconv.ParseInt(strings.TrimSpace(line), 10, 64); err == nil {
				if size <= limit {
					text, _ = io.ReadAll(io.LimitReader(objects, size))
				}
				_, _ = objects.Discard(int(size) - len(text) + len("\n"))
			}
			if !yield(i, text) {
				return
			}
		}
	}
}
