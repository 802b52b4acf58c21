// Commands that create, move or rename a plan's file.
import { Uri, window, workspace } from "vscode";
import type { Row } from "../protocol";
import { reveal } from "../reveal";
import type { Server } from "../server";
import { plain } from "../text";
import { ask, pick } from "./pick";

export async function newPlan(server: Server): Promise<void> {
  const folders = workspace.workspaceFolders ?? [];
  const folder = folders.length > 1 ? await window.showWorkspaceFolderPick() : folders[0];
  if (folders.length > 1 && !folder) {
    return;
  }
  const kind = await pick("Kind of plan", await server.request("planls/choices", { field: "kind" }));
  const title = kind && (await ask("Title of the new plan"));
  if (kind && title) {
    await reveal((await server.run("planls.new", { kind: kind.value, title, root: folder?.uri.toString() })).uri);
  }
}

export async function keepPlan(server: Server, { uri }: Row): Promise<void> {
  const kept = await server.run("planls.keep", { uri });
  void window.showInformationMessage(plain(`Kept as ${workspace.asRelativePath(Uri.parse(kept.uri))}`));
}

export async function renamePlan(server: Server, { uri, id, title }: Row): Promise<void> {
  const present = id.slice(id.lastIndexOf("/") + 1); // an id may begin with its folder, as in search/phase-1
  const name = await ask(`New file name for “${title}”. References to it will follow.`, { value: present });
  if (name && name !== present) {
    await server.run("planls.rename", { uri, name });
  }
}

export async function markPlan(server: Server, { uri, title }: Row): Promise<void> {
  const chosen = await pick(`Mark ${title} as`, await server.request("planls/choices", { field: "state", uri }));
  if (!chosen) {
    return;
  }
  const reason = chosen.asks === "reason" ? await ask(`Why is it ${chosen.label}?`) : "";
  const commits = chosen.asks === "commits" ? await ask("The commits that carried it out, if any", { optional: true }) : "";
  if (reason !== undefined && commits !== undefined) {
    await server.run("planls.mark", { uri, state: chosen.value, reason, commits: [commits] });
  }
}
