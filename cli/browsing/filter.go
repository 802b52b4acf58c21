package browsing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/header"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
	"planls/analysis/suggest"
	"planls/cli/app"
	"planls/cli/format"
	"planls/codeactions"
	"planls/corpus"
)

// anyFinding is the value of a --finding that names no code.
const anyFinding = "any"

// A filter holds the flags that narrow a list or a tree.
type filter struct {
	lineage.Filter
	title, grep, finding string
	period               period

	titlePattern, grepPattern *regexp.Regexp
}

func filterFlags(a *app.App, command *cobra.Command) *filter {
	f, flags := &filter{}, command.Flags()
	app.ChoiceFlag(command, &f.Status, "status", status.All, "only plans with this `STATUS`: "+check.Join(status.All))
	app.ChoiceFlag(command, &f.Intent, "intent", status.Intents, "only plans with this `INTENT`: "+check.Join(status.Intents))
	app.ChoiceFlag(command, &f.Source, "source", analysis.Sources(), "only plans from this `SOURCE`: "+check.Join(analysis.Sources()))
	app.ChoiceFlag(command, &f.State, "state", plan.States, "only plans in this `STATE` of their convention: "+check.Join(plan.States))
	flags.StringVar(&f.Project, "project", "", "only plans of the project `NAME`; . is the current one")
	flags.BoolVar(&f.Starred, "starred", false, "only plans that are active or queued")
	flags.StringArrayVar(&f.Tags, "tag", nil, "only plans with this `TAG`; repeat to require several")
	flags.StringVar(&f.title, "title", "", "only plans whose title matches `REGEX`, in any letter case")
	flags.StringVar(&f.grep, "grep", "", "only plans whose title or body matches `REGEX`, in any letter case")
	flags.StringVar(&f.finding, "finding", "", "only plans with a finding, or with the one that has this `[CODE]`")
	f.period.addFlags(command)
	app.CompleteFlag(command, "project", a.CompleteFrom(suggest.Projects))
	app.CompleteFlag(command, "tag", a.CompleteFrom(suggest.Tags))
	app.CompleteFlag(command, "finding", app.CompleteCodes)
	return f
}

// WithFindingValue gives a bare --finding its value. The flag parser knows optional values only
// in the form --finding=CODE, and pentimento's is --finding CODE.
func WithFindingValue(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		completing := i == len(args)-1 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
		if arg == "--finding" && !completing && (i == len(args)-1 || strings.HasPrefix(args[i+1], "-")) {
			args[i] += "=" + anyFinding
		}
	}
	return args
}

// resolve checks the flags, and works out what they stand for.
func (f *filter) resolve(a *app.App) (err error) {
	f.Project = a.ProjectName(f.Project)
	for _, tag := range f.Tags {
		if err := codeactions.CheckTag(tag); err != nil {
			return app.Usage(err)
		}
	}
	if f.finding == check.UnreadableFile.Code {
		return app.Usagef("unreadable plans cannot be listed; planls check names them")
	} else if f.finding != "" && f.finding != anyFinding {
		if _, err := analysis.CheckFor(f.finding); err != nil {
			return app.Usage(err)
		}
	}
	if f.titlePattern, err = compileFilter("title", f.title); err != nil {
		return err
	}
	if f.grepPattern, err = compileFilter("grep", f.grep); err != nil {
		return err
	}
	return f.period.resolve(a.Env.Now())
}

func compileFilter(flag, pattern string) (*regexp.Regexp, error) {
	if pattern == "" {
		return nil, nil
	}
	// It is first tried as written, so that a complaint quotes only what the user typed.
	if _, err := regexp.Compile(pattern); err != nil {
		return nil, app.Usagef("invalid --%s regex: %s", flag, strings.TrimPrefix(err.Error(), "error parsing regexp: "))
	}
	return regexp.Compile("(?i)" + pattern)
}

// apply returns the plans that pass every test, the cheap ones being tried first.
func (f *filter) apply(c *corpus.Snapshot, plans []*lineage.Node) []*lineage.Node {
	return slices.DeleteFunc(slices.Clone(plans), func(n *lineage.Node) bool {
		return !f.Matches(n) || !f.period.holds(n) || !f.findingMatches(c, n) || !f.textMatches(c, n)
	})
}

// findingMatches counts a hint only when it is asked for by its code.
func (f *filter) findingMatches(c *corpus.Snapshot, n *lineage.Node) bool {
	switch f.finding {
	case "":
		return true
	case anyFinding:
		return len(format.FindingCodes(c, n, plan.Information)) > 0
	}
	return slices.Contains(format.FindingCodes(c, n, plan.Hint), f.finding)
}

func (f *filter) textMatches(c *corpus.Snapshot, n *lineage.Node) bool {
	if f.titlePattern != nil && !f.titlePattern.MatchString(n.Label()) {
		return false
	}
	return f.grepPattern == nil || f.grepPattern.MatchString(n.Label()+"\n"+bodyOf(c, n))
}

// bodyOf reads all that follows a plan's header.
func bodyOf(c *corpus.Snapshot, n *lineage.Node) string {
	text, _ := c.Text(n.Path) // a plan that has just gone has no body
	return text[header.Parse(text).Span.End:]
}
