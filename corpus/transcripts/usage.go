package transcripts

import (
	"github.com/tidwall/gjson"
)

// ContextSize is how many tokens a Claude Code session's context held at its last answer or
// compaction. Only the end of the transcript is read.
func ContextSize(path string) (tokens int, known bool) {
	f, ok := statFile(path, claude)
	if !ok {
		return 0, false
	}
	for _, window := range [...]int64{64 << 10, 512 << 10, 4 << 20} {
		found := false
		for record := range f.records(max(0, f.stamp.Size-window)) {
			if size, applies := contextSize(record); applies {
				tokens, known, found = size, size >= 0, true
			}
		}
		if found || window >= f.stamp.Size {
			break
		}
	}
	return tokens, known
}

// contextSize is negative after a compaction that does not say what it left.
func contextSize(record gjson.Result) (tokens int, applies bool) {
	switch record.Get("type").Str {
	case "assistant":
		usage := record.Get("message.usage")
		for _, key := range [...]string{"input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"} {
			tokens += int(usage.Get(key).Int())
		}
		// An error or a notice is recorded as an answer of the model "<synthetic>", with no tokens.
		return tokens, tokens > 0 && !record.Get("isSidechain").Bool()
	case "system":
		tokens = -1
		if left := record.Get("compactMetadata.postTokens"); left.Type == gjson.Number {
			tokens = int(left.Int())
		}
		return tokens, record.Get("subtype").Str == "compact_boundary"
	}
	return 0, false
}
