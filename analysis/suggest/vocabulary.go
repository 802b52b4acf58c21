package suggest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Statuses lists the vocabulary with its meanings.
func Statuses() []plan.Choice { return explained(status.All) }

// Intents lists the intents with their meanings.
func Intents() []plan.Choice { return explained(status.Intents) }

func explained[W interface {
	~string
	Meaning() string
}](words []W) (choices []plan.Choice) {
	for _, word := range words {
		choices = append(choices, plan.Choice{Value: string(word), Detail: word.Meaning()})
	}
	return choices
}

// Tags lists the well-formed tags in use, the commonest first.
func Tags(plans []*lineage.Node) []plan.Choice {
	uses := map[string]int{}
	for _, n := range plans {
		for _, tag := range n.Stored.Tags {
			uses[strings.ToLower(tag.Name)]++
		}
	}
	maps.DeleteFunc(uses, func(tag string, _ int) bool { return !plan.ValidTag(tag) })
	return byUse(uses)
}

// Projects lists the projects that have plans, the largest first.
func Projects(plans []*lineage.Node) []plan.Choice {
	uses := map[string]int{}
	for _, n := range plans {
		uses[n.Project()]++
	}
	delete(uses, "")
	return byUse(uses)
}

func byUse(uses map[string]int) (choices []plan.Choice) {
	for _, value := range slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) }) {
		choices = append(choices, plan.Choice{Value: value, Detail: source.Count(uses[value], "plan")})
	}
	return choices
}
