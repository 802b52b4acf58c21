package server

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"planls/analysis/source"
)

// capabilities is what the server adapts to. They are looked up by path, so that a client's
// odd value elsewhere in them costs nothing.
type capabilities struct {
	encoding        source.Encoding
	markdown        bool
	nestedSymbols   bool
	applyEdit       bool
	versionedEdits  bool
	renamesFiles    bool
	progress        bool
	showDocument    bool
	refreshRequests []string
	planViews       bool // it wants planls/didChange
	reloads         bool // it follows planls/didWrite
	saves           bool // after workspace/applyEdit, it saves the files that had no unsaved edits
	actionKinds     bool
	prepareRename   bool

	suggestsOnCommand bool // it knows, or quietly passes over, VS Code's command to suggest again

	agent            bool // it cannot run code actions, and pays for every word
	warningsAsErrors bool
}

func readCapabilities(params *initializeParams) capabilities {
	get := func(path string) gjson.Result { return gjson.GetBytes(params.Capabilities, path) }
	lists := func(path, value string) bool {
		return slices.ContainsFunc(get(path).Array(), func(item gjson.Result) bool { return item.String() == value })
	}
	name := strings.ToLower(params.ClientInfo.Name)
	c := capabilities{
		markdown:       lists("textDocument.hover.contentFormat", "markdown") || !get("textDocument.hover.contentFormat").Exists(),
		nestedSymbols:  get("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport").Bool(),
		applyEdit:      get("workspace.applyEdit").Bool(),
		versionedEdits: get("workspace.workspaceEdit.documentChanges").Bool(),
		renamesFiles:   lists("workspace.workspaceEdit.resourceOperations", "rename"),
		progress:       get("window.workDoneProgress").Bool(),
		showDocument:   get("window.showDocument.support").Bool(),
		reloads:        get("experimental.planlsDidWrite").Bool(),
		saves:          get("experimental.planlsSaves").Bool(),
		actionKinds:    get("textDocument.codeAction.codeActionLiteralSupport").IsObject(),
		prepareRename:  get("textDocument.rename.prepareSupport").Bool(),
		planViews:      get("experimental.planls").Bool(),

		agent:            strings.Contains(name, "claude") || strings.Contains(name, "opencode"),
		warningsAsErrors: gjson.GetBytes(params.Options, "warningsAsErrors").Bool(),
	}
	c.suggestsOnCommand = c.planViews || !strings.Contains(name, "neovim") && !strings.Contains(name, "helix")
	if agent := gjson.GetBytes(params.Options, "agent"); agent.Exists() {
		c.agent = agent.Bool()
	}
	// The client lists its encodings in order of preference.
	for _, encoding := range slices.Backward(get("general.positionEncodings").Array()) {
		switch encoding.String() {
		case "utf-8":
			c.encoding = source.UTF8
		case "utf-16":
			c.encoding = source.UTF16
		}
	}
	for _, feature := range []string{"codeLens", "inlayHint"} {
		if get("workspace." + feature + ".refreshSupport").Bool() {
			c.refreshRequests = append(c.refreshRequests, "workspace/"+feature+"/refresh")
		}
	}
	return c
}
