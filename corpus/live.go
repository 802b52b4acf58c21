package corpus

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"planls/analysis/lineage"
	"planls/corpus/cache"
	"planls/corpus/config"
	"planls/corpus/transcripts"
	"planls/corpus/watch"
)

// Live is a workspace that loads in the background and follows the disk. Hold its lock for every
// use of the workspace. Snapshots need none.
type Live struct {
	sync.Mutex
	*Workspace

	ctx      context.Context
	observer Observer
	watcher  *watch.Watcher
	workers  sync.WaitGroup

	changed  *sync.Cond
	loading  job
	tracing  job
	asking   job
	judging  job
	followed []string // the repositories whose commits are watched for
	started  []string
	scanned  time.Time // when the transcripts were last looked at
}

// An Observer hears what happens in the background.
type Observer interface {
	// Changed is called, with the lock held, after the workspace has changed by itself. Started
	// lists the projects' plans that have just appeared or gained a task.
	Changed(started []string)
	// Scanning is called, without the lock, as transcripts are read. The last call has a total of 0.
	Scanning(done, total int64)
}

// A job is background work that runs once at a time, and again if it was asked for meanwhile.
type job struct{ running, again bool }

// NewLive returns a workspace that keeps itself up to date until the context ends. Add projects,
// then call [Live.Start].
func NewLive(ctx context.Context, env config.Env, observer Observer) *Live {
	l := &Live{Workspace: New(env), ctx: ctx, observer: observer, watcher: watch.New()}
	l.changed = sync.NewCond(l)
	l.watch = func(dir string, listed bool) { l.watchFolder(l.scope, dir, listed) }
	l.workers.Go(l.followDisk)
	context.AfterFunc(ctx, func() { l.change(func() {}) }) // wakes whoever is waiting
	return l
}

// Wait returns when the background work has stopped, which it does once the context ends.
func (l *Live) Wait() { l.workers.Wait() }

// Start lists the folders and begins to read the plans. Where there were thousands last time, it
// lists them in the background too, so that an opened plan need not wait.
func (l *Live) Start() {
	scope := l.scope
	isLarge := func(root string) bool { return cache.Large(l.env.CacheDir, root) }
	if l.stage >= lineage.Listed || !isLarge("") && !slices.ContainsFunc(scope.Roots(), isLarge) {
		l.Rescan()
		l.Catchup()
		return
	}
	l.workers.Go(func() {
		listing := scope.List(func(dir string, listed bool) { l.watchFolder(scope, dir, listed) })
		l.change(func() {
			if l.stage < lineage.Listed {
				l.useListing(listing)
				l.Catchup()
			}
		})
	})
}

// Catchup starts reading whatever is listed but unread. A few plans are read at once, so that
// a small workspace is never seen incomplete.
func (l *Live) Catchup() {
	if l.Unread() <= few {
		l.ReadAll()
		l.CheckCommits()
		return
	}
	l.setStage(lineage.Listed)
	l.start(&l.loading, func() func() {
		read := l.reading(math.MaxInt64)
		return func() {
			save := read(l.ctx)
			l.change(l.Catchup) // whatever came meanwhile
			save()
		}
	})
}

// ScanTranscripts starts reading what has been added to the transcripts.
func (l *Live) ScanTranscripts() {
	l.start(&l.tracing, func() func() {
		l.scanned = time.Now()
		return func() {
			index := transcripts.Scan(l.ctx, l.env.Transcripts(), l.observer.Scanning)
			l.observer.Scanning(0, 0)
			l.change(func() {
				l.UseSessions(index)
				l.rejudge()
			})
		}
	})
}

// CheckCommits starts asking git about the commits that plans list and for its verdicts, once all are read.
func (l *Live) CheckCommits() {
	if l.stage < lineage.Complete {
		return
	}
	l.rejudge()
	l.start(&l.asking, func() func() {
		s := l.Snapshot()
		return func() {
			if answers := s.askGit(l.ctx); len(answers) > 0 {
				l.change(func() { l.useCommits(answers) })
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

// change alters the workspace from the background, and says so.
func (l *Live) change(alter func()) {
	l.Lock()
	defer l.Unlock()
	defer l.changed.Broadcast()
	if l.ctx.Err() == nil {
		alter()
		l.observer.Changed(l.started)
		l.started = nil
	}
}

// Await gives up the lock until a snapshot meets the condition or a context ends.
func (l *Live) Await(ctx context.Context, condition func(*Snapshot) bool) error {
	defer context.AfterFunc(ctx, func() {
		l.Lock()
		defer l.Unlock()
		l.changed.Broadcast()
	})()
	for !condition(l.Snapshot()) {
		if err := cmp.Or(ctx.Err(), l.ctx.Err()); err != nil {
			return err
		}
		l.changed.Wait()
	}
	return nil
}

// Listed is the condition that the folders have been listed.
func Listed(s *Snapshot) bool { return s.graph.Stage() >= lineage.Listed }

// Complete is the condition that every plan has been read.
func Complete(s *Snapshot) bool { return s.graph.Stage() == lineage.Complete }

// LookAround brings the transcripts up to date when the user is at work. They are not watched,
// since they lie in hundreds of folders and change with every word an agent says.
func (l *Live) LookAround() {
	const rest = 5 * time.Second
	if !l.scanned.IsZero() && time.Since(l.scanned) > rest {
		l.ScanTranscripts()
	}
}
