package server

// PathOn lets any system test the paths of another.
var PathOn = pathOn

// The tests' servers have two more methods: one that panics, and one that waits to be cancelled.
func init() {
	handlers["test/panic"] = func(*request, []byte) (any, error) { panic("on purpose") }
	handlers["test/wait"] = func(r *request, _ []byte) (any, error) { return nil, r.await(func() bool { return false }) }
}
