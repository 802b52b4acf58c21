// Commands that find a plan and open it.
import { ProgressLocation, Uri, window, workspace } from "vscode";
import { pickItem } from "../appearance";
import { reveal } from "../reveal";
import type { Server } from "../server";
import { plain } from "../text";
import { livePick } from "./livePick";

const mostListed = 200;

/** VS Code's own matching wants the words in order. */
export async function goToPlan(server: Server, all?: boolean): Promise<void> {
  const plans = server.request("planls/tree", { all }).then(({ projects }) =>
    projects
      .flatMap((project) => project.plans.map(pickItem))
      .map((item) => ({ item, title: item.label.toLowerCase(), whole: `${item.label} ${item.description}`.toLowerCase() })),
  );
  const chosen = await livePick("Go to a plan by title, id or tag", async (query) => {
    const words = query.toLowerCase().split(/\s+/);
    const matches = (text: string) => words.every((word) => text.includes(word));
    const found = (await plans).filter(({ whole }) => matches(whole));
    const titlesFirst = [...found.filter(({ title }) => matches(title)), ...found.filter(({ title }) => !matches(title))];
    return titlesFirst.slice(0, mostListed).map(({ item }) => item);
  });
  if (chosen) {
    await reveal(chosen.row.uri, chosen.row.line);
  }
}

export async function searchPlans(server: Server, all?: boolean): Promise<void> {
  const chosen = await livePick("Search the text of plans", async (query) => {
    const hits = await server.request("planls/search", { query, all });
    return hits.map((hit) => ({ ...pickItem(hit), detail: plain(hit.snippet), match: hit.match }));
  });
  if (chosen) {
    await reveal(chosen.match.uri, chosen.match.line);
  }
}

/** The Explorer and a tab pass their file, and the palette nothing. */
export async function plansForFile(server: Server, file?: unknown): Promise<void> {
  await plansBehind(server, file instanceof Uri ? file : window.activeTextEditor?.document.uri);
}

export async function plansForLine(server: Server): Promise<void> {
  const editor = window.activeTextEditor;
  await plansBehind(server, editor?.document.uri, editor?.selection.active.line);
}

async function plansBehind(server: Server, file: Uri | undefined, line?: number): Promise<void> {
  if (!file) {
    throw new Error("open a file first");
  }
  const place = workspace.asRelativePath(file) + (line === undefined ? "" : `:${line + 1}`);
  const rows = await window.withProgress({ location: ProgressLocation.Window, title: "Looking for plans" }, () =>
    server.request("planls/why", { uri: file.toString(), line }),
  );
  if (rows.length === 0) {
    void window.showInformationMessage(plain(`No plan is known to be behind ${place}.`));
    return;
  }
  const items = rows.map((row) => ({ ...pickItem(row), detail: plain(row.reason) }));
  const chosen = await window.showQuickPick(items, { placeHolder: `Plans behind ${place}`, matchOnDescription: true });
  if (chosen) {
    await reveal(chosen.row.uri, chosen.row.line);
  }
}
