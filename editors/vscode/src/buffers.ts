// Keeps VS Code's documents and the plans on disk in step.
import { commands, Disposable, RelativePattern, TabInputText, Uri, window, workspace, type Tab, type TextDocument } from "vscode";
import { RenameFile, TextDocumentEdit, type WorkspaceEdit } from "vscode-languageclient/node";
import type { DidWrite } from "./protocol";

/**
 * VS Code reloads a document when it hears that the file has changed, but outside the workspace it
 * listens only while the document is visible. A watcher of ours makes it hear of the others too.
 */
export function reloadHiddenDocuments(): Disposable {
  const watchers = new Map<TextDocument, Disposable>();
  const watch = (document: TextDocument): void => {
    if (document.languageId === "markdown" && document.uri.scheme === "file" && !workspace.getWorkspaceFolder(document.uri)) {
      watchers.set(document, workspace.createFileSystemWatcher(new RelativePattern(Uri.joinPath(document.uri, ".."), "*.md")));
    }
  };
  workspace.textDocuments.forEach(watch);
  return Disposable.from(
    workspace.onDidOpenTextDocument(watch),
    workspace.onDidCloseTextDocument((document) => {
      watchers.get(document)?.dispose();
      watchers.delete(document);
    }),
    new Disposable(() => watchers.forEach((watcher) => void watcher.dispose())),
  );
}

/** Turns the tabs of plans that the server has moved to the new files. */
export async function followMoves({ files }: DidWrite): Promise<void> {
  for (const { uri, movedTo } of files) {
    if (movedTo) {
      await followMove(Uri.parse(uri).toString(), Uri.parse(movedTo));
    }
  }
}

async function followMove(from: string, to: Uri): Promise<void> {
  const oldTabs = () => tabsOf(from).filter(({ isDirty }) => !isDirty);
  const selection = window.visibleTextEditors.find(({ document }) => document.uri.toString() === from)?.selection;
  for (const { group, isActive, isPreview } of oldTabs()) {
    const options = { viewColumn: group.viewColumn, background: !isActive, preserveFocus: !(isActive && group.isActive), preview: isPreview, selection };
    await commands.executeCommand("vscode.open", to, options);
  }
  await window.tabGroups.close(oldTabs(), true);
}

function tabsOf(uri: string): Tab[] {
  return window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ input }) => input instanceof TabInputText && input.uri.toString() === uri);
}

/**
 * Applies an edit, and saves the files that had no unsaved edits, so that none lags behind a move.
 * VS Code opens a tab for each file that it edits; those are closed again.
 */
export async function applyAndSave<T>({ documentChanges = [] }: WorkspaceEdit, apply: () => Promise<T>): Promise<T> {
  const unsaved = (uri: string) => workspace.textDocuments.find((document) => document.isDirty && document.uri.toString() === uri);
  const moves = documentChanges.filter((change) => RenameFile.is(change));
  const toSave = documentChanges
    .filter((change) => TextDocumentEdit.is(change))
    .map(({ textDocument: { uri } }) => ({
      before: Uri.parse(uri).toString(),
      after: Uri.parse(moves.find(({ oldUri }) => oldUri === uri)?.newUri ?? uri).toString(),
    }))
    .filter(({ before }) => !unsaved(before));
  const toClose = toSave.filter(({ before }) => tabsOf(before).length === 0);

  const result = await apply();
  for (const { after } of toSave) {
    await unsaved(after)?.save();
  }
  await window.tabGroups.close(toClose.flatMap(({ after }) => (unsaved(after) ? [] : tabsOf(after))), true);
  return result;
}
