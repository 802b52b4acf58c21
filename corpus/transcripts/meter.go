package transcripts

import "sync"

// A meter adds up the progress of several readers.
type meter struct {
	report func(done, total int64)
	total  int64

	mu   sync.Mutex // guards the fields below and calls of report
	done int64
	due  int64 // the value of done that earns the next report
}

func (m *meter) advance(bytes int64) {
	if m.report == nil || m.total == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.done += bytes; m.done >= m.due && m.due <= m.total {
		m.report(m.done, m.total)
		m.due = max(m.done+1, min(m.done+m.total/100, m.total))
	}
}
