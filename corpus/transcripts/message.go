package transcripts

import (
	"iter"
	"strings"

	"github.com/tidwall/gjson"
)

// blocks yields the blocks of one type from a message's content.
func blocks(content gjson.Result, kind string) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if !content.IsArray() {
			return
		}
		for block := range content.Values() {
			if block.Get("type").Str == kind && !yield(block) {
				return
			}
		}
	}
}

// toolCalls yields the name and input of each tool that a message uses.
func toolCalls(message gjson.Result) iter.Seq2[string, gjson.Result] {
	return func(yield func(string, gjson.Result) bool) {
		for call := range blocks(message.Get("content"), "tool_use") {
			if !yield(call.Get("name").Str, call.Get("input")) {
				return
			}
		}
	}
}

// messageText gives what a message says, and whether it has content at all.
func messageText(message gjson.Result) (string, bool) {
	content := message.Get("content")
	if content.Type == gjson.String {
		return content.Str, true
	}
	var parts []string
	for block := range blocks(content, "text") {
		parts = append(parts, block.Get("text").Str)
	}
	return strings.Join(parts, "\n"), content.IsArray()
}

// maxNesting bounds the search of a tool's input, which rereads the text at each level.
const maxNesting = 8

// eachString visits the decoded strings within a value.
func eachString(value gjson.Result, depth int, visit func(string)) {
	switch {
	case value.Type == gjson.String:
		visit(value.Str)
	case value.Type == gjson.JSON && depth < maxNesting:
		for member := range value.Values() {
			eachString(member, depth+1, visit)
		}
	}
}

// insideTag narrows text to the content of an XML-like element, if it has one.
func insideTag(text, name string) string {
	_, rest, _ := strings.Cut(text, "<"+name+">")
	if inside, _, closed := strings.Cut(rest, "</"+name+">"); closed {
		return inside
	}
	return text
}
