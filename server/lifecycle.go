package server

import (
	"context"
	"maps"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/source"
	"planls/corpus/ops"
)

type initializeParams struct {
	RootURI          uri.URI                    `json:"rootUri"`
	RootPath         string                     `json:"rootPath"`
	WorkspaceFolders []protocol.WorkspaceFolder `json:"workspaceFolders"`
	ClientInfo       protocol.ClientInfo        `json:"clientInfo"`
	Capabilities     protocol.LSPAny            `json:"capabilities"`
	Options          protocol.LSPAny            `json:"initializationOptions"`
}

func (r *request) initialize(params *initializeParams) (*protocol.InitializeResult, error) {
	r.phase, r.client = running, readCapabilities(params)
	folders := params.WorkspaceFolders
	if len(folders) == 0 && params.RootURI == "" && params.RootPath != "" {
		params.RootURI = uri.File(r.snapshot().Env.Expand(params.RootPath))
	}
	if len(folders) == 0 {
		folders = append(folders, protocol.WorkspaceFolder{URI: params.RootURI})
	}
	r.addFolders(folders)

	encoding := protocol.PositionEncodingKindUTF16
	if r.client.encoding == source.UTF8 {
		encoding = protocol.PositionEncodingKindUTF8
	}
	yes := protocol.Boolean(true)
	moves := protocol.FileOperationRegistrationOptions{Filters: []protocol.FileOperationFilter{
		{Scheme: new("file"), Pattern: protocol.FileOperationPattern{Glob: "**/*.md", Matches: protocol.FileOperationPatternKindFile}},
		{Scheme: new("file"), Pattern: protocol.FileOperationPattern{Glob: "**", Matches: protocol.FileOperationPatternKindFolder}},
	}}
	result := &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "planls", Version: protocol.NewOptional(r.version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding: encoding,
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes,
			},
			CallHierarchyProvider:   yes,
			CodeActionProvider:      yes,
			CodeLensProvider:        &protocol.CodeLensOptions{},
			CompletionProvider:      &protocol.CompletionOptions{TriggerCharacters: []string{" ", "(", "["}},
			DefinitionProvider:      yes,
			DocumentLinkProvider:    &protocol.DocumentLinkOptions{},
			DocumentSymbolProvider:  &protocol.DocumentSymbolOptions{Label: new("Plan")},
			ExecuteCommandProvider:  protocol.ExecuteCommandOptions{Commands: slices.Sorted(maps.Keys(commands))},
			HoverProvider:           yes,
			InlayHintProvider:       yes,
			ReferencesProvider:      yes,
			RenameProvider:          yes,
			WorkspaceSymbolProvider: yes,
			Workspace: &protocol.WorkspaceOptions{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: yes},
				FileOperations:   &protocol.FileOperationOptions{WillRename: moves, DidRename: moves},
			},
		},
	}
	// The protocol allows these options only to clients that declare them.
	if r.client.actionKinds {
		result.Capabilities.CodeActionProvider = &protocol.CodeActionOptions{CodeActionKinds: actionKinds}
	}
	if r.client.prepareRename {
		result.Capabilities.RenameProvider = &protocol.RenameOptions{PrepareProvider: new(true)}
	}
	return result, nil
}

func (r *request) initialized(*none) {
	// In a small corpus a moment's wait spares the first diagnostics a second version.
	const moment = 30 * time.Millisecond
	r.corpus.ScanTranscripts()
	r.showConfigFaults()
	if ops.Complete(r.snapshot()) {
		ctx, cancel := context.WithTimeout(r.ctx, moment)
		defer cancel()
		_ = r.corpus.Await(ctx, (*ops.Snapshot).Settled) // if they take longer, the findings follow
	}
}

func (r *request) shutdown(*none) (any, error) {
	r.phase = shutDown
	return nil, nil
}

func (r *request) leave(*none) {
	select {
	case <-r.exit:
	default:
		close(r.exit)
	}
}

func (r *request) didChangeWorkspaceFolders(params *protocol.DidChangeWorkspaceFoldersParams) {
	for _, folder := range params.Event.Removed {
		r.corpus.RemoveProject(pathOf(folder.URI))
		r.folders = slices.DeleteFunc(r.folders, func(dir string) bool { return dir == pathOf(folder.URI) })
	}
	r.addFolders(params.Event.Added)
	r.Changed(nil)
}

func (s *server) addFolders(folders []protocol.WorkspaceFolder) {
	for _, folder := range folders {
		if root := pathOf(folder.URI); root != "" {
			s.corpus.AddProject(root)
			s.folders = append(s.folders, root)
		}
	}
	s.corpus.Start()
}

func (s *server) showConfigFaults() {
	faults := s.snapshot().StateFaults()
	for _, config := range s.snapshot().Scope().Configs() {
		faults = append(faults, config.Err)
	}
	for _, fault := range faults {
		if fault != nil && !s.reported[fault.Error()] {
			s.reported[fault.Error()] = true
			s.showMessage(protocol.MessageTypeWarning, "planls is ignoring "+fault.Error())
		}
	}
}

func (s *server) showMessage(kind protocol.MessageType, text string) {
	s.notify("window/showMessage", &protocol.ShowMessageParams{Type: kind, Message: withoutLinks(text)})
}
