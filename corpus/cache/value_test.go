package cache_test

import (
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"planls/corpus/cache"
)

type sample struct {
	Number int
	Text   string
	When   time.Time
	Lists  [][]int32
	Inner  []*struct{ Text string }
	ByName map[string][]string
}

func TestAValueReadsBackTheSame(t *testing.T) {
	file := cache.Lasting[[]sample](filepath.Join(t.TempDir(), "file"), 1)
	want := []sample{{}, {
		Number: -1, Text: "é", When: time.Unix(-5, 6), Lists: [][]int32{nil, {}, {1, 2}},
		Inner:  []*struct{ Text string }{nil, {}, {"a"}},
		ByName: map[string][]string{"": nil, "a": {"b", ""}, "c": {"d"}},
	}}
	file.Write(want)
	if got := file.Read(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestALastingValueNeedsItsVersionAndLayout(t *testing.T) {
	type span struct{ Start, End int }
	type swapped struct{ End, Start int }
	path := filepath.Join(t.TempDir(), "file")
	cache.Lasting[[]span](path, 1).Write([]span{{1, 2}})
	if got := cache.Lasting[[]span](path, 2).Read(); got != nil {
		t.Errorf("another version read %v", got)
	}
	if got := cache.Lasting[[]swapped](path, 1).Read(); got != nil {
		t.Errorf("another layout read %v", got)
	}
}
