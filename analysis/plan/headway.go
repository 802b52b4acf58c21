package plan

// Headway is how far a plan has come.
type Headway struct{ Ticks, Phases int32 }

// Headway counts the plan's ticked steps and complete phases.
func (p *Plan) Headway() Headway { return Headway{p.Progress.Complete, p.Phases.Complete} }

// Lost is what the plan lacks of the headway of an earlier version.
func (p *Plan) Lost(before Headway) Headway {
	now := p.Headway()
	return Headway{max(0, before.Ticks-now.Ticks), max(0, before.Phases-now.Phases)}
}

// IsBehind reports whether the plan has fewer ticks or complete phases than another version of it.
func (p *Plan) IsBehind(other *Plan) bool { return p.Lost(other.Headway()) != Headway{} }
