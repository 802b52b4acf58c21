import { Range, TabInputText, Uri, ViewColumn, window } from "vscode";

/** Opens a plan at a line, in the column that already holds it if one does. */
export async function reveal(uri: string, line = 0, otherwise = ViewColumn.Active): Promise<void> {
  const target = Uri.parse(uri);
  const holder = window.tabGroups.all.find((group) =>
    group.tabs.some(({ input }) => input instanceof TabInputText && input.uri.toString() === target.toString()),
  );
  await window.showTextDocument(target, { selection: new Range(line, 0, line, 0), viewColumn: holder?.viewColumn ?? otherwise });
}
