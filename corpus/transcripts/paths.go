package transcripts

import (
	"hash/fnv"
	"iter"
	"path"
	"strings"
	"unicode/utf16"

	"planls/analysis/source"
)

// A transcript may come from any system, so its paths are handled as text in one portable form,
// whatever this system is: cleaned, with forward slashes and a lower-case drive letter.

const (
	markdown = ".md"
	maxPath  = 4096 // longer text is no path
)

func portable(name string) string {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	// A drive may follow the slash of a file URL or the prefix of an extended-length path.
	if drive := strings.TrimPrefix(strings.TrimPrefix(name, "/?"), "/"); hasDrive(drive) {
		return strings.ToLower(drive[:1]) + drive[1:]
	}
	return name
}

// absolute makes a path portable, or empty if it is not absolute.
func absolute(name string) string {
	if !isAbsolute(name) || len(name) > maxPath {
		return ""
	}
	return portable(name)
}

func isAbsolute(name string) bool {
	return strings.HasPrefix(name, "/") || strings.HasPrefix(name, `\`) || hasDrive(name)
}

func hasDrive(name string) bool {
	return len(name) > 2 && source.IsAlphanumeric(name[0]) && name[1] == ':' && (name[2] == '/' || name[2] == '\\')
}

// within reports whether a portable path is dir or lies below it.
func within(name, dir string) bool {
	rest, ok := strings.CutPrefix(name, dir)
	return ok && (rest == "" || rest[0] == '/' || dir == "/")
}

// ancestors yields a portable path and each directory above it, short of the root or drive.
func ancestors(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dir := name; ; {
			slash := strings.LastIndexByte(dir, '/')
			if slash < 0 || dir == "/" || !yield(dir) {
				return
			}
			dir = dir[:slash]
		}
	}
}

// A home is the user's home directory in portable form, or empty if there is none.
type home string

func homeOf(dirs Dirs) home { return home(absolute(dirs.Home)) }

func (h home) is(dir string) bool { return h != "" && dir == string(h) }

// holds reports whether a portable path lies strictly below home.
func (h home) holds(name string) bool { return h != "" && !h.is(name) && within(name, string(h)) }

// resolve makes a path portable, with home spelt out. A relative path starts from cwd.
func (h home) resolve(name, cwd string) string {
	name = portable(name)
	if rest, ok := cutHomeShorthand(name); ok {
		return string(h) + "/" + rest
	}
	if isAbsolute(name) {
		return name
	}
	return path.Join(cwd, name)
}

// pathDigest identifies a file however its path is spelt.
func (h home) pathDigest(name, cwd string) digest {
	name = h.resolve(name, cwd)
	// An agent's own folder is the same place in every home, so that history survives a move to
	// another machine. The same folder in a project is not.
	for _, folder := range [...]string{"/.claude/plans/", "/.cursor/plans/", "/.gemini/antigravity/brain/"} {
		if i := strings.LastIndex(name, folder); i >= 0 && (i == 0 || h.is(name[:i]) || looksLikeHome(name[:i])) {
			return digestOf("~" + name[i:])
		}
	}
	if hasDrive(name) {
		name = strings.ToLower(name)
	}
	return digestOf(name)
}

func cutHomeShorthand(name string) (rest string, found bool) {
	first, rest, _ := strings.Cut(name, "/")
	return rest, first == "~" || first == "$HOME" || first == "%USERPROFILE%"
}

// looksLikeHome recognises where Linux, macOS, Windows, Git Bash and WSL put home directories.
func looksLikeHome(dir string) bool {
	dir = strings.ToLower(dir)
	for _, pattern := range [...]string{"/root", "/home/*", "/var/home/*", "/users/*", "?:/users/*", "/?/users/*", "/mnt/?/users/*"} {
		if ok, _ := path.Match(pattern, dir); ok {
			return true
		}
	}
	return false
}

// A digest stands in for a string that only ever needs comparing.
type digest uint64

func digestOf(text string) digest {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return digest(hash.Sum64())
}

// dashed is a directory's path as the agents write it in a folder's name, with a dash for each
// UTF-16 unit that is no ASCII letter or digit.
func dashed(dir string) string {
	var name strings.Builder
	for _, r := range dir {
		if source.IsAlphanumeric(r) {
			name.WriteRune(r)
		} else {
			name.WriteString("--"[:utf16.RuneLen(r)])
		}
	}
	return name.String()
}
