package similar

import (
	"slices"
	"strings"
	"testing"
)

// subject reads "title | body".
func subject(text string) Subject {
	title, body, _ := strings.Cut(text, "|")
	return Subject{Words(title), Files(body)}
}

func TestBest(t *testing.T) {
	for _, c := range []struct {
		mine, other string
		want        bool
	}{
		{"Rate limits for uploads", "Upload rate limit: implementation plan", true},
		{"离线消息同步方案", "离线消息同步实施计划", true},
		{"サーバーのユーザーデータ", "ユーザーデータとサーバー", true},
		{"Faster start | a/loader.go a/cache.go a/stamp.go", "Fewer reads | loader.go cache.go stamp.go", true},
		{"Retry failed webhooks | hooks/send.ts", "Sign webhooks | src/hooks/send.ts", true},
		{"Phase 2: Add the cache", "Phase 2: Add the queue", false},
		{"Fix login", "Login page redesign", false},
		{"桌面通知实现方案", "离线消息实现方案", false},
		{"One | package.json tsconfig.json cmd/main.go README.md", "Two | package.json tsconfig.json cmd/main.go README.md", false},
		{"One | cart/index.ts cart/types.ts", "Two | user/index.ts user/types.ts", false},
		{"One | send.go send_test.go", "Two | send.go send_test.go", false},
		{"", "", false},
	} {
		if got := len(Best(subject(c.mine), []Subject{subject(c.other)})) > 0; got != c.want {
			t.Errorf("%q and %q: got %v", c.mine, c.other, got)
		}
	}
}

func TestFilesThatMostPlansNameAreNoMatch(t *testing.T) {
	others := slices.Repeat([]Subject{subject("Other | router.go server.go store.go")}, 8)
	if got := Best(subject("Mine | router.go server.go store.go"), others); got != nil {
		t.Errorf("got %v", got)
	}
}
