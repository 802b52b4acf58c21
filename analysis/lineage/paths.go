package lineage

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Destination is where a written path leads.
type Destination struct {
	Node   *Node  // nil if it leads to none of a plan's files
	Path   string // of the file, plan or not; empty if it was only found by name
	Exists bool   // it leads to a file as written
	Base   string // the folder it resolved from; empty if it is absolute or was found by name
}

// Follow resolves a path from the folder of the file that holds it, then from its project's root, and last by a
// file name that only one plan nearby has. Exists is false in the last case.
func (n *Node) Follow(ref plan.Ref) Destination {
	g := n.graph
	bases := n.bases(ref)
	for _, b := range bases {
		if target := g.At(b.path); target != nil {
			return Destination{target, b.path, true, b.folder}
		}
		if g.world.Exists(b.path) {
			path := cmp.Or(g.respelt(b.path), b.path) // macOS and Windows find it under any spelling
			return Destination{g.At(path), path, true, b.folder}
		}
	}
	for _, b := range bases {
		if path := g.respelt(b.path); path != "" {
			return Destination{g.At(path), path, naming.Composed(path) == naming.Composed(b.path), b.folder}
		}
	}
	name := naming.Composed(filepath.Base(localPath(ref)))
	namesakes := slices.DeleteFunc(n.Namesakes(name), func(other *Node) bool { return naming.Composed(filepath.Base(other.Path)) != name })
	if len(namesakes) != 1 {
		return Destination{}
	}
	// The folders of one agent are one place to it, so a kept plan stays beside its siblings.
	target := namesakes[0]
	return Destination{Node: target, Exists: n.Agent && target.Agent && target.Source == n.Source && filepath.Clean(localPath(ref)) == name}
}

// respelt is the path of the plan that differs from a path only in letter case or Unicode form, or "".
func (g *Graph) respelt(path string) string {
	name := g.BaseID(plan.Place{Path: path})
	for _, i := range g.byName[plan.KeyOf(name)] {
		if known := g.files.at(i).Place().Path; strings.EqualFold(naming.Composed(known), naming.Composed(path)) && g.At(known) != nil {
			return known
		}
	}
	return ""
}

type base struct{ folder, path string }

// localPath spells a reference's path with this system's separators.
func localPath(ref plan.Ref) string {
	return filepath.FromSlash(strings.ReplaceAll(ref.Target, `\`, "/"))
}

func (n *Node) bases(ref plan.Ref) []base {
	folder, written := filepath.Dir(cmp.Or(ref.At.Path, n.Path)), localPath(ref)
	if rest, ok := strings.CutPrefix(written, "~"+string(filepath.Separator)); ok {
		return []base{{n.graph.world.Home(), filepath.Join(n.graph.world.Home(), rest)}}
	}
	bases := []base{{folder, filepath.Join(folder, written)}}
	if filepath.IsAbs(written) {
		bases = []base{{path: filepath.Clean(written)}}
	}
	if n.Root != "" && n.Root != folder {
		bases = append(bases, base{n.Root, filepath.Join(n.Root, written)})
	}
	if holder := n.graph.Holder(folder); n.Root != "" && len(holder) > len(n.Root) {
		bases = append(bases, base{holder, filepath.Join(holder, written)}) // a package of a larger repository
	}
	return bases
}

// Namesakes returns the nearest plans whose file has the stem of the given name, whatever its
// folder or lifecycle suffix. Plans of other projects are too far to count.
func (n *Node) Namesakes(fileName string) []*Node {
	stem, _ := n.graph.SplitName(fileName)
	if n.graph.IsGeneric(stem) {
		return nil
	}
	return slices.DeleteFunc(n.Resolve(stem), func(other *Node) bool { return n.Root != "" && other.Root != "" && other.Root != n.Root })
}

// Target is the plan that a reference in this plan names, or nil.
func (n *Node) Target(ref plan.Ref) *Node {
	var byName *Node
	if ref.Numbered {
		return n.byNumber(ref.Target)
	} else if !naming.IsMarkdown(ref.Target) {
		if byName = only(n.Resolve(ref.Target)); byName == nil {
			return n.byFolder(ref)
		}
	} else if found := n.Follow(ref); found.Path != "" {
		return found.Node
	} else if byName = found.Node; byName == nil {
		byName = only(n.Namesakes(ref.Target))
	}
	if byName == nil || !n.nameSuffices(ref.Target, byName) {
		return nil
	}
	return byName
}

// nameSuffices reports whether a name alone can be trusted to mean a plan. One word, such as
// architecture.md, may well mean some other file if it comes with another folder or from another project.
func (n *Node) nameSuffices(written string, target *Node) bool {
	folder, _ := path.Split(strings.ReplaceAll(written, `\`, "/"))
	switch {
	case naming.WordCount(target.Name) > 1:
		return true
	case naming.IsMarkdown(written) && strings.Trim(folder, "./") != "" && !strings.Contains(folder, "plans"):
		return false
	}
	return target.Root == n.Root || target.Project() == n.Project()
}

// Named is the plan that a word in this plan's prose names, in full or by its short id, or nil.
func (n *Node) Named(word string) *Node {
	target := n.graph.mentioned(n, plan.KeyOf(word))
	if target == nil || !strings.HasSuffix(target.Name, word) {
		return nil
	}
	// Ordinary hyphenated words often end an id, so only an agent's codename counts when cut short.
	if target.Name != word && (!target.Agent || !n.Agent) {
		return nil
	}
	return target
}

// mentioned finds the one plan whose id is, or else ends in, the word behind a key.
func (g *Graph) mentioned(from *Node, key plan.Key) *Node {
	if exact := g.byName[key]; len(exact) > 0 {
		return only(from.Resolve(g.names[exact[0]]))
	}
	return only(from.Resolve(g.nameEndingIn(key)))
}

// CanLinkTo reports whether a link to another plan would hold. One out of a project breaks in every clone.
func (n *Node) CanLinkTo(other *Node) bool {
	return other != n && (n.Root == "" && !n.isElsewhere(other) || other.Root == n.Root)
}

// PathTo is how this plan would write the path of another file.
func (n *Node) PathTo(target string) string { return Relative(filepath.Dir(n.Path), target) }

// Relative is a path as seen from a folder, with slashes.
func Relative(folder, target string) string {
	if relative, err := filepath.Rel(folder, target); err == nil {
		target = relative
	}
	return filepath.ToSlash(target)
}

// LinkFrom is a Markdown link to the plan, for a file in a folder.
func (n *Node) LinkFrom(folder string) string {
	link := naming.LinkDestination(Relative(folder, n.Path))
	if strings.Contains(link, ":") && !filepath.IsAbs(link) {
		link = "./" + link // or the name could pass for a URL's scheme
	}
	return "[" + source.EscapeMarkdown(n.Label()) + "](" + link + ")"
}
