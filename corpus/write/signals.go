package write

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

// holdSignals puts off the signals that end a process until release is called, so that Ctrl-C leaves no
// change half made. The context ends when one arrives.
func holdSignals() (ctx context.Context, release func()) {
	signals := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}, signal.Ignored) // as under nohup
	held := make(chan os.Signal, 1)
	signal.Notify(held, signals...)
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	return ctx, func() {
		stop()
		if signal.Stop(held); len(held) > 0 {
			raise(<-held)
		}
	}
}

func raise(s os.Signal) {
	self, err := os.FindProcess(os.Getpid())
	if err != nil || self.Signal(s) != nil { // Windows cannot send one
		os.Exit(130)
	}
	time.Sleep(time.Second) // it may reach another thread, and no new write should begin meanwhile
}
