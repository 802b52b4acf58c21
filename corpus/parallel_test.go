package corpus

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestMapKeepsTheOrder(t *testing.T) {
	if got := Map([]int{3, 1, 2}, strconv.Itoa); !slices.Equal(got, []string{"3", "1", "2"}) {
		t.Errorf("got %q", got)
	}
}

func TestAWorkersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.Contains(cause, "divide by zero") {
			t.Errorf("recovered %q", cause)
		}
	}()
	Map([]int{1, 0, 2}, func(n int) int { return 1 / n })
}
