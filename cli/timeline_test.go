//go:build unix

package cli

import (
	"bufio"
	"os"
	"strings"
	"testing"
)

func TestTimelineFollowsItsPlan(t *testing.T) {
	h := newTestHome(t)
	h.write("work", "# Work\n\n- [ ] One\n- [ ] Two\n")
	watch := h.command("planls", "timeline", "work", "--watch")
	output, err := watch.StdoutPipe()
	if err == nil {
		err = watch.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(output)
	await := func(text string) {
		t.Helper()
		for lines.Scan() {
			if strings.Contains(lines.Text(), text) {
				return
			}
		}
		t.Fatalf("the timeline never showed %q", text)
	}
	await("◉ One")
	h.write("work", "# Work\n\n- [x] One\n- [ ] Two\n")
	await("◉ Two")
	if err := os.Rename(h.path("work"), h.path("other")); err != nil {
		t.Fatal(err)
	}
	await("Waiting for")
	h.write("work", "# Work\n\n- [ ] Three\n")
	await("◉ Three")
	if err = watch.Process.Signal(os.Interrupt); err == nil {
		err = watch.Wait()
	}
	if err != nil {
		t.Errorf("an interrupt should end the watch quietly: %v", err)
	}
}
