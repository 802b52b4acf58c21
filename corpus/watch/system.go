package watch

import (
	"runtime"

	"github.com/fsnotify/fsnotify"
)

// A system is what differs between platforms.
type system struct {
	open         func() (*notifier, error)
	isRemote     func(dir string) bool
	opensEntries bool // kqueue needs a descriptor for each entry of a folder
}

var thisSystem = system{openNotifier, isRemote, runtime.GOOS != "linux" && runtime.GOOS != "windows"}

// A notifier is the system's way of reporting changes in folders.
type notifier struct {
	add, remove func(dir string) error
	close       func() error
	events      <-chan fsnotify.Event
	errors      <-chan error
}

func openNotifier() (*notifier, error) {
	w, err := fsnotify.NewBufferedWatcher(256)
	if err != nil {
		return nil, err
	}
	return &notifier{w.Add, w.Remove, w.Close, w.Events, w.Errors}, nil
}
