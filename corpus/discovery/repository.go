package discovery

import (
	"path/filepath"

	"planls/corpus/config"
)

// AsksRepository reports whether neither the user's configuration nor a project's turns the
// repository's verdicts off. The project need not be in scope.
func (s *Scope) AsksRepository(root string) bool {
	own, known := s.fixed().projects[root]
	if path := filepath.Join(root, config.ProjectFile); !known && s.guard.With(root).Check(path) == nil {
		own.Config = config.Read(path, true)
	}
	isOff := func(c config.Config) bool { return c.Repository != nil && !*c.Repository }
	return !isOff(s.user()) && !isOff(own.Config)
}
