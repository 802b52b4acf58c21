import { Range, TabInputText, TabInputWebview, Uri, ViewColumn, window } from "vscode";

export const timelineViewType = "planls.timeline";

/** Opens a plan at a line. */
export async function reveal(uri: string, line = 0): Promise<void> {
  const target = Uri.parse(uri);
  await window.showTextDocument(target, { selection: new Range(line, 0, line, 0), viewColumn: columnFor(target) });
}

/** The column that already holds the file, or else one where it will not cover the timeline. */
function columnFor(file: Uri): ViewColumn {
  const { all, activeTabGroup } = window.tabGroups;
  const free = [activeTabGroup, ...all].filter(
    ({ activeTab }) => !(activeTab?.input instanceof TabInputWebview && activeTab.input.viewType.endsWith(timelineViewType)),
  );
  const holder = free.find(({ tabs }) => tabs.some(({ input }) => input instanceof TabInputText && input.uri.toString() === file.toString()));
  return (holder ?? free[0])?.viewColumn ?? ViewColumn.Beside;
}
