//go:build !linux && !darwin

package write

import "os"

func copyAttributes(*os.File, string) error { return nil }
