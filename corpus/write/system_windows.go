package write

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

func isBusy(err error) bool {
	return errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_SHARING_VIOLATION)
}

func hardLinks(path string, _ fs.FileInfo) int {
	file, err := os.Open(path)
	if err != nil {
		return 1
	}
	defer file.Close()
	var info windows.ByHandleFileInformation
	if windows.GetFileInformationByHandle(windows.Handle(file.Fd()), &info) != nil {
		return 1
	}
	return int(info.NumberOfLinks)
}

// copyOwner leaves the file with the rights that it inherits from its folder.
func copyOwner(*os.File, fs.FileInfo) error { return nil }
