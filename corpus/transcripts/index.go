package transcripts

import (
	"cmp"
	"path/filepath"
	"strings"
	"sync"

	"planls/analysis/plan"
)

// An Index says what the transcripts know about each plan. It does not change and is safe for
// concurrent use. A nil Index knows nothing. Paths given to its methods must be absolute.
type Index struct {
	home        home
	claudePlans string

	claude      map[string]*session // by slug, or by file name for want of one
	cursor      map[digest]*session // by plan name; nil where several transcripts claim it
	antigravity map[string]*session // by conversation
	touches     map[digest][]sessionTouch
	handovers   map[string][]*transcript // by slug
	all         []*transcript

	claudeRoots, antigravityRoots roots
	repositories                  sync.Map // from a portable path to the project rooted there, which may be zero
	partial                       bool
}

// Partial reports whether the scan was cancelled with transcripts still to read.
func (x *Index) Partial() bool { return x != nil && x.partial }

func newIndex(dirs Dirs, all []*transcript) *Index {
	x := &Index{
		home:             homeOf(dirs),
		claudePlans:      dirs.claudePlans(),
		claude:           make(map[string]*session, len(all)),
		cursor:           map[digest]*session{},
		antigravity:      map[string]*session{},
		touches:          make(map[digest][]sessionTouch, len(all)),
		handovers:        map[string][]*transcript{},
		all:              all,
		claudeRoots:      roots{},
		antigravityRoots: roots{},
	}
	// A subagent's touches go by its session's own transcript, where there is one.
	sessions := make(map[string]*transcript, len(all))
	for _, t := range all {
		if t.Format == claude && (sessions[t.id()] == nil || sessionOf(t.Path, t.Format) == t.id()) {
			sessions[t.id()] = t
		}
	}
	for _, t := range all {
		for i := range t.Sessions {
			x.addSession(t, &t.Sessions[i])
		}
		if t.Handover != 0 {
			x.handovers[t.Slug] = append(x.handovers[t.Slug], t)
		}
		by := t
		if t.Format == claudeSubagent || t.ID != "" {
			by = cmp.Or(sessions[t.id()], t)
		}
		for _, touch := range t.Touches {
			x.touches[touch.Path] = append(x.touches[touch.Path], sessionTouch{by, touch})
		}
	}
	for _, s := range x.claude {
		if s.Slug != "" {
			x.claudeRoots[s.Launch] = true
		}
	}
	return x
}

func (x *Index) addSession(t *transcript, s *session) {
	switch t.Format {
	case cursor:
		for _, name := range t.Plans {
			if _, claimed := x.cursor[name]; claimed {
				x.cursor[name] = nil
			} else {
				x.cursor[name] = s
			}
		}
	case antigravity:
		x.antigravity[t.id()] = s
		x.antigravityRoots[s.Launch] = true
	default:
		name := cmp.Or(s.Slug, t.name())
		if earlier := x.claude[name]; earlier != nil {
			s = earlier.joined(*s)
		}
		x.claude[name] = s
	}
}

// Claude traces a plan of Claude Code's, whose own session is the one with its id for a slug. A
// plan that was moved out of Claude Code's own plans folder keeps the history it had there.
func (x *Index) Claude(id, path string) plan.Trace {
	if x == nil {
		return plan.Trace{}
	}
	name := filepath.Base(path)
	return x.trace(x.claude[id], project{}, id, path, "~/.claude/plans/"+name, filepath.Join(x.claudePlans, name))
}

// Cursor traces a plan of Cursor's, whose own session is the only one that created a plan of
// that name. The name is empty if the plan has none, or shares it with another.
func (x *Index) Cursor(name, path string) plan.Trace {
	if x == nil {
		return plan.Trace{}
	}
	if own := x.cursor[digestOf(name)]; own != nil && name != "" {
		return x.trace(own, x.projectOf(own.Launch), stem(path), path)
	}
	return x.trace(nil, project{}, stem(path), path)
}

// Antigravity traces a plan that lies in the directory of an Antigravity conversation.
func (x *Index) Antigravity(path string) plan.Trace {
	if x == nil {
		return plan.Trace{}
	}
	own := x.antigravity[ancestorName(path, 1)]
	return x.trace(own, x.antigravityProject(own), stem(path), path)
}

// History lists the Claude Code sessions that touched a file, in order of first touch.
func (x *Index) History(path string) []plan.Visit {
	if x == nil {
		return nil
	}
	visits, _ := x.history(stem(path), x.home.pathDigest(path, ""))
	return visits
}

// trace describes a plan, which may have no session of its own. If its project is not known, it
// is that of the Claude Code session that wrote it.
func (x *Index) trace(own *session, in project, id string, paths ...string) plan.Trace {
	digests := make([]digest, len(paths))
	for i, path := range paths {
		digests[i] = x.home.pathDigest(path, "")
	}
	visits, author := x.history(id, digests...)
	if in.name == "" {
		in = x.claudeProject(x.claude[author])
	}
	trace := plan.Trace{Project: in.name, Dir: x.localDir(in), InWorktree: in.linked, History: visits}
	if own != nil {
		trace.Started, trace.Ended, trace.Prompt = own.Start.time(), own.End.time(), own.Prompt
	}
	return trace
}

func stem(path string) string {
	return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(path), markdown), ".plan")
}
