// F12 and F2 in a plan. VS Code's own Markdown support answers them too: on a title it would list
// the heading beside the parent, and rename the heading rather than the plan.
//
// The keys are bound in all Markdown files, since a context that said "in a plan" would lag behind a
// quick hop. Wherever the server has no answer, they do what they always did.
import { commands, Location, Position, Uri, window, type TextEditor } from "vscode";
import type { Row } from "../protocol";
import type { Server } from "../server";
import { plain } from "../text";
import { renamePlan } from "./files";

export async function goToDefinition(server: Server): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor) {
    return;
  }
  const { uri } = editor.document;
  const { line, character } = editor.selection.active;
  const params = { textDocument: { uri: uri.toString() }, position: { line, character } };
  const found = await server.request("textDocument/definition", params).catch(() => null);
  if (found?.length) {
    const places = found.map(({ uri, range: { start } }) => new Location(Uri.parse(uri), new Position(start.line, start.character)));
    await commands.executeCommand("editor.action.goToLocations", uri, editor.selection.active, places, "peek");
    return;
  }
  const plan = await planWithTitleAtCursor(server, editor);
  if (plan) {
    window.setStatusBarMessage(plain(`“${plan.title}” has no parent`), 4000);
  } else {
    await commands.executeCommand("editor.action.revealDefinition");
  }
}

export async function renameSymbol(server: Server): Promise<void> {
  const plan = window.activeTextEditor && (await planWithTitleAtCursor(server, window.activeTextEditor));
  await (plan?.can.includes("rename") ? renamePlan(server, plan) : commands.executeCommand("editor.action.rename"));
}

async function planWithTitleAtCursor(server: Server, { document, selection }: TextEditor): Promise<Row | undefined> {
  const plan = await server.request("planls/plan", { uri: document.uri.toString() }).catch(() => null);
  return plan?.line === selection.active.line && Uri.parse(plan.uri).toString() === document.uri.toString() ? plan : undefined;
}
