//go:build !linux && !darwin && !windows

package watch

func isRemote(string) bool { return false }
