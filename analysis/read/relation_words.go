package read

import (
	"strings"

	"planls/analysis/plan"
)

// A verb gives its role to what follows one of its links. The link "-" stands for none.
type verb struct {
	role   plan.Role
	links  string
	direct bool // it is so common that the plan must come straight after it
}

// verbs has those of two words, such as "follow-up", written as one.
var verbs = func() map[string]verb {
	all := map[string]verb{}
	for heads, v := range map[string]verb{
		"part phase stage half slice milestone subplan child childplan teil partie parte":              {role: plan.Parent, links: "of von de"},
		"continuation extension sequel successor amendment addendum fortsetzung nachfolger suite":      {role: plan.Parent, links: "of to von zu de à"},
		"followup followon followupplan followupwork followsup followingup followingon belongs":        {role: plan.Parent, links: "to of on from for"},
		"builds building built based baut basiert":                                                     {role: plan.Parent, links: "on upon auf"},
		"derived derives split extracted carved spun spawned continued originates originated deferred": {role: plan.Parent, links: "from out off"},
		"continues continuing extends extending resumes amends revises succeeds picksup prolonge":      {role: plan.Parent, links: "-"},
		"follows following completes finishes setzt":                                                   {role: plan.Parent, links: "-", direct: true},
		"supersedes supercedes superseding replaces obsoletes ersetzt remplace reemplaza substitui":    {role: plan.Replaced, links: "-"},
		"replacement rewrite": {role: plan.Replaced, links: "for of", direct: true},
		"implements implementing executes realizes realises implementiert implémente implementa": {role: plan.Implemented, links: "-"},
		"implementation implementationplan umsetzung":                                            {role: plan.Implemented, links: "of for von"},
		"implement execute": {role: plan.Implemented, links: "-", direct: true},
		"depends depend dependent relies abhängig hängt depende dépend": {role: plan.Required, links: "on upon von de"},
		"preceded":          {role: plan.Parent, links: "by"},
		"comes runs starts": {role: plan.Required, links: "after"},
		"blocked":           {role: plan.Required, links: "by on"},
		"requires":          {role: plan.Required, links: "-", direct: true},
	} {
		for head := range strings.FieldsSeq(heads) {
			all[head] = v
		}
	}
	return all
}()

var (
	subjectWords = strings.Fields(`this it we is are was a an the also now directly direct fully therefore first second third next last
		final new one covers delivers work effort phase part change feature implementation dieser dieses ist ein eine die ce fait este es`)
	// After a verb these turn it round: "continues in b.md" names a child.
	reversingWords = strings.Fields(`by in with as durch`)
	// These make a mention of what they stand near.
	mentionWords = strings.Fields(`related similar sibling pattern patterns template templates example examples style format
		convention conventions structure layout precedent inspiration unrelated cf not no unlike`)
	documentWords = strings.Fields(`plan plans doc docs document documents file files path link id design designs spec specs
		roadmap phase task version audit proposal execplan`)
	designWords = strings.Fields(`design designs spec specs specification prd rfc requirements brainstorm spezifikation entwurf`)
	// These add nothing between a relation and its plan, or in a label.
	fillerWords = strings.Fields(`the a an our see at in from on of up where approved accepted completed finished existing technical
		detailed full feature product earlier previous prior original old parent master hard pre den dem der le el`)
)

// nouns give a role to a label whose other words add nothing. A parent's may describe the plan too.
var nouns = []struct {
	role  plan.Role
	words []string
}{
	{plan.Parent, strings.Fields(`parent parents master masterplan umbrella epic predecessor predecessors origin previous prev prior
		preceding earlier original main overall overarching base originating upstream top vorgänger vorgängerplan übergeordneter`)},
	{plan.Implemented, designWords},
	{plan.Required, strings.Fields(`dependency dependencies prerequisite prerequisites prereq prereqs requisite requisites voraussetzung abhängigkeiten`)},
}
