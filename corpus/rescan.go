package corpus

// Rescan reads the configuration and lists every folder again. New files are expected in the
// graph and vanished ones leave it, but no plan is read.
func (c *Corpus) Rescan() {
	c.setScope(c.scope.Reloaded())
	c.listing = c.scope.List(c.enter)
	for link, target := range c.listing.Links {
		c.note(reading{path: link, inputs: []string{target}})
	}
	for _, path := range c.graph.Paths() {
		if _, listed := c.listing.At(path); !listed {
			if _, taken := c.scope.Place(path); !taken || !c.IsOpen(path) {
				c.forget(path)
			}
		}
	}
	for _, place := range c.listing.Places {
		c.graph.Expect(place)
	}
	for path := range c.overlay {
		if place, ok := c.scope.Place(path); ok {
			c.graph.Expect(place)
		}
	}
}
