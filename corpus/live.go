package corpus

import (
	"cmp"
	"context"
	"maps"
	"sync"
	"time"

	"planls/corpus/config"
	"planls/corpus/transcripts"
	"planls/corpus/watch"
)

// Live is a corpus that loads in the background and follows the disk. Hold its lock for every
// use of the corpus and of the plans in it.
type Live struct {
	sync.Mutex
	*Corpus

	ctx      context.Context
	observer Observer
	watcher  *watch.Watcher
	workers  sync.WaitGroup

	loaded  *sync.Cond // signalled as plans and transcripts come in
	reading job
	tracing job
	asking  job
	started []string
	scanned time.Time // when the transcripts were last looked at
}

// An Observer hears what happens in the background.
type Observer interface {
	// Changed is called, with the lock held, after the corpus has changed by itself. Started
	// lists the projects' plans that have just appeared or gained a task.
	Changed(started []string)
	// Scanning is called, without the lock, as transcripts are read. The last call has a total of 0.
	Scanning(done, total int64)
}

// A job is background work that runs once at a time, and again if it was asked for meanwhile.
type job struct{ running, again bool }

// NewLive returns a corpus that keeps itself up to date until the context ends.
func NewLive(ctx context.Context, env config.Env, observer Observer) *Live {
	l := &Live{Corpus: New(env), ctx: ctx, observer: observer}
	l.loaded = sync.NewCond(l)
	l.watcher = watch.New()
	l.enter = l.watchFolder
	l.workers.Go(l.watch)
	context.AfterFunc(ctx, func() { l.change(func() {}) }) // wakes whoever is waiting
	return l
}

// Wait returns when the background work has stopped, which it does once the context ends.
func (l *Live) Wait() { l.workers.Wait() }

// Catchup starts reading whatever is expected but unread. A few plans are read at once, so that
// a small corpus is never seen incomplete.
func (l *Live) Catchup() {
	const few = 200
	if unread := l.graph.Unread(); len(unread) <= few {
		l.ReadAll()
		l.CheckCommits()
		return
	}
	l.start(&l.reading, func() func() {
		from, places := files{maps.Clone(l.overlay), l.disk}, l.graph.Unread()
		return func() {
			readInParallel(l.ctx, from, places, func(batch []reading) {
				l.Lock()
				defer l.Unlock()
				l.admit(batch)
			})
			l.change(func() {
				l.ReadAll() // any whose place changed while it was being read
				l.CheckCommits()
			})
		}
	})
}

// ScanTranscripts starts reading what has been added to the transcripts.
func (l *Live) ScanTranscripts() {
	l.start(&l.tracing, func() func() {
		l.scanned = time.Now()
		return func() {
			index := transcripts.Scan(l.ctx, l.Env.Transcripts(), l.observer.Scanning)
			l.observer.Scanning(0, 0)
			l.change(func() { l.UseSessions(index) })
		}
	})
}

// CheckCommits starts asking git about the commits that plans list.
func (l *Live) CheckCommits() {
	l.start(&l.asking, func() func() {
		hashes := l.unconfirmedCommits()
		return func() {
			if answers := askGit(l.ctx, hashes); len(answers) > 0 {
				l.change(func() { maps.Copy(l.commits, answers) })
			}
		}
	})
}

// start runs a job. Prepare is called with the lock held, and what it returns without.
func (l *Live) start(j *job, prepare func() (work func())) {
	j.again = j.running
	if j.running || l.ctx.Err() != nil {
		return
	}
	j.running = true
	work := prepare()
	l.workers.Go(func() {
		work()
		l.Lock()
		defer l.Unlock()
		j.running = false
		if j.again {
			l.start(j, prepare)
		}
	})
}

// change alters the corpus from the background, and says so.
func (l *Live) change(alter func()) {
	l.Lock()
	defer l.Unlock()
	defer l.loaded.Broadcast()
	if l.ctx.Err() == nil {
		alter()
		l.observer.Changed(l.started)
		l.started = nil
		l.Shrink()
	}
}

// Await gives up the lock until the condition holds or a context ends.
func (l *Live) Await(ctx context.Context, condition func() bool) error {
	defer context.AfterFunc(ctx, func() {
		l.Lock()
		defer l.Unlock()
		l.loaded.Broadcast()
	})()
	for !condition() {
		if err := cmp.Or(ctx.Err(), l.ctx.Err()); err != nil {
			return err
		}
		l.loaded.Wait()
	}
	return nil
}

// LookAround brings the transcripts up to date when the user is at work. They are not watched,
// since they lie in hundreds of folders and change with every word an agent says.
func (l *Live) LookAround() {
	const rest = 5 * time.Second
	if !l.scanned.IsZero() && time.Since(l.scanned) > rest {
		l.ScanTranscripts()
	}
}
