package plan

// A Choice is a value that a user may pick.
type Choice struct {
	Value  string
	Label  string // if it is not the value itself
	Detail string
}
