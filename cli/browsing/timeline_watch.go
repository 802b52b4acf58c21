package browsing

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

// A changeSignal wakes whoever draws, however many changes come meanwhile.
type changeSignal chan struct{}

func (c changeSignal) Changed([]string) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (changeSignal) Scanning(int64, int64) {}

func watchTimeline(ctx context.Context, a *app.App, path string) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	changed := make(changeSignal, 1)
	live := ops.NewLive(ctx, a.Env, changed)
	defer live.Wait()
	defer stop()
	live.Lock()
	live.AddProject(a.Env.Expand("."))
	live.Rescan()
	live.Find(path)
	live.Unlock()

	s := a.Screen
	var resized <-chan time.Time // not every system has a signal for that
	if s.Redraws {
		const enter, leave = "\x1b[?1049h\x1b[?25l", "\x1b[?25h\x1b[?1049l" // the alternate screen, without a cursor
		fmt.Fprint(a.Stdout, enter)
		defer fmt.Fprint(a.Stdout, leave)
		resized = time.Tick(200 * time.Millisecond)
	}
	for shown := ""; ; {
		if frame := watchedFrame(s, live, path); frame != shown {
			fmt.Fprint(s, frame)
			shown = frame
			if err := s.Flush(); err != nil {
				return err
			}
		}
		for redraw := false; !redraw; {
			select {
			case <-ctx.Done():
				return nil
			case <-changed:
				redraw = true
			case <-resized:
				before := s
				s = term.NewScreen(a.Stdout, a.Env.Getenv, a.Color)
				redraw = s.Width != before.Width || s.Height != before.Height
			}
		}
	}
}

func watchedFrame(s *term.Screen, live *ops.Live, path string) string {
	live.Lock()
	defer live.Unlock()
	d := &drawing{lines: s.Wrap(s.Room(0), term.Dim.Cell("Waiting for "+path))}
	_ = live.Retry(func(c *ops.Snapshot) error { // on an error, the next change draws it again
		n := ops.Relocate(c.Graph(), path)
		if n == nil {
			return nil
		}
		p, err := c.Open(n)
		if err == nil {
			d = drawTimeline(s, p)
		}
		return err
	})
	if !s.Redraws {
		return strings.Join(d.lines, "\n") + "\n\n"
	}
	return "\x1b[H\x1b[J" + strings.Join(d.window(s), "\n")
}
