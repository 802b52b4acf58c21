package check

// DoubtsStatus reports whether findings with a code say that a plan's status is unknown or behind.
// A signal from outside the plan, such as the repository's verdict, answers them.
func DoubtsStatus(code string) bool {
	return code == underivableStatus.Code || code == statusBehindHistory.Code
}
