package evidence

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/source"
)

// Promises is what a plan says that a repository will hold, as plain data for a cache.
type Promises struct {
	Title string
	Names []Promise // each once, in the order of the text
}

// A Promise is a name, with the strongest way that the plan puts it.
type Promise struct {
	Text   string
	Kind   NameKind
	Phase  int  // the phase or task that first has it, from 1; 0 outside any
	Fenced bool // it stands only in code blocks
	Create bool // the plan says to create this file
}

// MaxNames is how many distinct names of one plan are judged.
const MaxNames = 1000

// Read collects the promises of a plan's files.
func Read(files ...*outline.Outline) Promises {
	var p Promises
	places, phases := map[Name]int{}, 0
	for _, o := range files {
		if p.Title == "" && len(o.Headings) > 0 && o.Headings[0].Level == 1 {
			p.Title = strings.Clone(o.Name(o.Headings[0]))
		}
		mentions := Mentions(o)
		phase := phasesOf(o, mentions, &phases)
		for i, m := range mentions {
			place, known := places[m.Name]
			if phase[i] == setAside || planWords[m.Text] || !known && len(p.Names) == MaxNames {
				continue
			}
			if !known {
				place, places[m.Name] = len(p.Names), len(p.Names)
				p.Names = append(p.Names, Promise{Text: strings.Clone(m.Text), Kind: m.Kind, Fenced: true})
			}
			promise := &p.Names[place]
			promise.Fenced = promise.Fenced && m.Fenced
			promise.Create = promise.Create || m.Kind == Path && saysCreate(o.Text, m.Span)
			if promise.Phase == 0 {
				promise.Phase = phase[i]
			}
		}
	}
	return p
}

const setAside = -1

// planWords belong to the formats of plans, or to talk about code.
var planWords = source.WordSet("in_progress not_started isProject git_commit last_updated task_plan camelCase snake_case macOS")

var phaseWords = source.WordSet("phase task step stage milestone part wave sprint")

var asideWords = []string{
	"out of scope", "non-goal", "non goal", "not in scope", "future", "deferred", "alternative", "rejected", "follow-up", "later",
	"not doing", "reference",
}

// phasesOf gives each mention the number of the outermost phase that it lies in, or setAside.
func phasesOf(o *outline.Outline, mentions []Mention, count *int) []int {
	phases, phaseEnd, asideEnd := make([]int, len(mentions)), 0, 0
	for i, h := range o.Headings {
		title := strings.ToLower(o.Name(h))
		word, rest, _ := strings.Cut(title, " ")
		phase := 0
		switch {
		case i == 0 && h.Level == 1 || h.Line.Start < asideEnd:
			continue
		case phaseWords[word] && rest != "" && h.Line.Start >= phaseEnd:
			*count++
			phase, phaseEnd = *count, h.Section.End
		case !phaseWords[word] && isAside(title):
			phase, asideEnd = setAside, h.Section.End
		default:
			continue
		}
		first := len(within(mentions, source.Span{End: h.Section.Start}))
		for n := range within(mentions, h.Section) {
			phases[first+n] = phase
		}
	}
	return phases
}

// isAside reports whether a heading opens what the plan does not ask for. Each phrase starts a word,
// so "Preferences" is not a list of references.
func isAside(title string) bool {
	return slices.ContainsFunc(asideWords, func(phrase string) bool {
		return strings.HasPrefix(title, phrase) || strings.Contains(title, " "+phrase) && len(title) < len(phrase)+20
	})
}

var createWords = source.WordSet("create new")

// saysCreate reports whether a word beside a path, on its line, is "create" or "new".
func saysCreate(text string, s source.Span) bool {
	isGap := func(r rune) bool { return !source.IsAlphanumeric(r) }
	before, after := text[max(0, s.Start-20):s.Start], text[s.End:min(len(text), s.End+14)]
	after, _, _ = strings.Cut(after, "\n")
	for word := range strings.FieldsFuncSeq(strings.ToLower(before[strings.LastIndexByte(before, '\n')+1:]+" "+after), isGap) {
		if createWords[word] {
			return true
		}
	}
	return false
}
