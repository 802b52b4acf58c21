package hosts

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// Add returns settings with the host's configuration merged in. Whatever they already say stands,
// so a planls entry that the user has adjusted is neither repeated nor reset.
func (h *Host) Add(settings string) (string, error) {
	return h.edit(settings, func(root *hujson.Value, config hujson.Value) error {
		return merge(root, config, styleOf(settings), "the whole file")
	})
}

// Remove returns settings without planls' entries, and without what held nothing but those.
func (h *Host) Remove(settings string) (string, error) {
	return h.edit(settings, func(root *hujson.Value, config hujson.Value) error {
		// A file that states a version is expected to have the rest of its outline.
		versioned := member(&config, "version") != nil
		if prune(root, &config, versioned) {
			closeUp(root)
		}
		return nil
	})
}

// IsBare reports whether settings hold no more than [Host.Remove] leaves of a file that [Host.Add] made.
func (h *Host) IsBare(settings string) bool {
	added, _ := h.Add("")
	bare, _ := h.Remove(added)
	return slices.Equal(strings.Fields(settings), strings.Fields(bare))
}

func (h *Host) edit(settings string, change func(root *hujson.Value, config hujson.Value) error) (string, error) {
	config, _ := parse(h.config) // it is built in
	root, err := parse(settings)
	if err != nil {
		return "", err
	}
	before := root.String()
	if err := change(&root, config); err != nil || root.String() == before {
		return settings, err
	}
	return root.String(), nil
}

func merge(into *hujson.Value, config hujson.Value, s style, name string) error {
	kinds := map[hujson.Kind]string{'{': "an object", '[': "a list"}
	if kind := config.Value.Kind(); kinds[kind] != "" && into.Value.Kind() != kind {
		return fmt.Errorf("%s is not %s", name, kinds[kind])
	}
	switch config := config.Value.(type) {
	case *hujson.Object:
		for _, m := range config.Members {
			if existing := member(into, text(m.Name)); existing == nil {
				s.add(into, item{&m.Name, &m.Value})
			} else if !isServer(m.Value) {
				if err := merge(existing, m.Value, s.within(into), "'"+text(m.Name)+"'"); err != nil {
					return err
				}
			}
		}
	case *hujson.Array:
		for _, element := range config.Elements {
			if slices.ContainsFunc(commandsIn(*into), isHook) {
				upgrade(into, element)
			} else {
				s.add(into, item{value: &element})
			}
		}
	}
	return nil
}

// formerMatchers are those that release 0.1.0 wrote for Claude Code.
var formerMatchers = []string{"startup|resume|clear|compact", "Write|Edit|MultiEdit|Bash|Read|Glob|Grep", "Write|Edit|MultiEdit"}

// upgrade brings the entries of an earlier release in line with the present one: a matcher that
// has since grown, and a command that does not name its host.
func upgrade(entries *hujson.Value, present hujson.Value) {
	host, _ := hookCall(commandsIn(present)[0])
	for _, entry := range itemsOf(entries) {
		commands := commandsIn(*entry.value)
		if len(commands) != 1 || !isHook(commands[0]) {
			continue // a matcher that the user's hooks share is not ours to widen
		}
		matcher, wider := member(entry.value, "matcher"), member(&present, "matcher")
		if matcher != nil && wider != nil && slices.Contains(formerMatchers, text(*matcher)) && strings.HasPrefix(text(*wider), text(*matcher)) {
			matcher.Value = wider.Value
		}
		for part := range entry.value.All() {
			if command := member(part, "command"); host != "" && command != nil && strings.HasSuffix(text(*command), " hook") {
				command.Value = hujson.String(text(*command) + " --host " + host)
			}
		}
	}
}

// prune takes planls' entries out of a value, following the configuration to where they could
// be. It reports whether that left the value empty.
func prune(v, config *hujson.Value, keepChildren bool) (emptied bool) {
	removed := false
	for i, item := range slices.Backward(itemsOf(v)) {
		var remove bool
		if item.name == nil {
			group := member(item.value, "hooks")
			remove = isHook(commandOf(*item.value)) || group != nil && prune(group, nil, false)
		} else if own := member(config, text(*item.name)); own != nil {
			remove = isServer(*own) || prune(item.value, own, false)
			if remove && keepChildren {
				closeUp(item.value)
				continue
			}
		}
		if remove {
			removeItem(v, i)
			removed = true
		}
	}
	return removed && len(itemsOf(v)) == 0
}

// hookCall recognises "planls hook" however the program's path is spelt, and gives the host that it names.
func hookCall(command string) (host string, ok bool) {
	command, host, _ = strings.Cut(strings.TrimSpace(command), " --host")
	host = strings.TrimLeft(host, " =")
	program, isCall := strings.CutSuffix(command, " hook")
	if strings.ContainsAny(program+host, ";&|") {
		return "", false // it runs something of the user's too
	}
	program = path.Base(strings.ReplaceAll(strings.Trim(program, `"' `), `\`, "/"))
	return host, isCall && strings.TrimSuffix(program, ".exe") == "planls"
}

func isHook(command string) bool {
	_, ok := hookCall(command)
	return ok
}

// isServer reports whether a part of the configuration is the language server's entry.
func isServer(v hujson.Value) bool { return commandOf(v) == "planls serve" }

// commandOf is the command line of an entry, whether that is a string, a list, or a string with args.
func commandOf(entry hujson.Value) string {
	var words []string
	for _, key := range [...]string{"command", "args"} {
		if v := member(&entry, key); v != nil {
			for part := range v.All() {
				if word := text(*part); word != "" {
					words = append(words, word)
				}
			}
		}
	}
	return strings.Join(words, " ")
}

// commandsIn lists the command lines anywhere within a value.
func commandsIn(v hujson.Value) (commands []string) {
	for entry := range v.All() {
		if command := commandOf(*entry); command != "" {
			commands = append(commands, command)
		}
	}
	return commands
}
