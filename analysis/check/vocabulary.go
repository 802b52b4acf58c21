package check

import (
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/near"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// offVocabularyStatus reports a stored status that is misspelt.
var offVocabularyStatus = &Check{
	Code:     "off-vocabulary-status",
	Severity: plan.Warning,
	Summary:  "The stored status is not one of the five.",
	Explanation: "Filters and other tools will not find the plan. The word is kept until you choose another. The fix " +
		"offers the nearest, and is safe when only letter case or a separator differs.",
	Hint: "planls set <id> --status <value>",
	File: func(p *plan.Parsed, r *Report) {
		field := p.Stored.Field(plan.KeyStatus)
		checkVocabulary(r, field, status.All, status.SaidAlone(field.Value))
	},
}

// offVocabularyIntent reports a stored intent that is misspelt.
var offVocabularyIntent = &Check{
	Code:        "off-vocabulary-intent",
	Severity:    plan.Warning,
	Summary:     "The stored intent is not one of the five.",
	Explanation: "Filters will not find the plan. The fix offers the nearest word.",
	Hint:        "planls set <id> --intent <value>",
	File: func(p *plan.Parsed, r *Report) {
		checkVocabulary(r, p.Stored.Field(plan.KeyIntent), status.Intents, "")
	},
}

func checkVocabulary[W ~string](r *Report, field plan.Field, vocabulary []W, synonym W) {
	if !field.Ours() || slices.Contains(vocabulary, W(field.Value)) {
		return
	}
	offered := near.Words(field.Value, vocabulary, 1)
	if synonym != "" {
		offered = []W{synonym}
	} else if len(offered) == 0 {
		offered = vocabulary
	}
	finding := r.AddAt(field.At, "%s '%s' is not one of %s", field.Key, field.Value, Join(vocabulary))
	normalized := strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(field.Value))
	for _, word := range offered {
		fix := edit.Offer("Change "+field.Key+" to "+string(word), edit.Set{Key: field.Key, Value: string(word)})
		fix.Safe = string(word) == normalized
		finding.Fix(fix)
	}
}
