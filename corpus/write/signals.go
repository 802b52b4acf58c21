package write

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// holdSignals puts off the signals that end a process until release is called. The context ends
// when one arrives.
func holdSignals() (ctx context.Context, release func()) {
	arrived, held := make(chan os.Signal, 1), make(chan os.Signal)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(arrived, s)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		s := <-arrived
		cancel()
		held <- s
	}()
	return ctx, func() {
		signal.Stop(arrived)
		close(arrived)
		if s := <-held; s != nil {
			raise(s)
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
