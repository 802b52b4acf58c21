package server

import (
	"go.lsp.dev/protocol"
)

// codec understands the protocol's union types, which the default one does not.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// asJSON encodes one of our own values, which cannot fail.
func asJSON(v any) protocol.LSPAny {
	encoded, _ := protocol.Marshal(v)
	return encoded
}
