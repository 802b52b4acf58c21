// Commands that create, move or rename a plan's file.
import { Uri, window, workspace } from "vscode";
import type { Row, Several } from "../protocol";
import { reveal } from "../reveal";
import type { Server } from "../server";
import { count, plain } from "../text";
import { ask, pick } from "./pick";
import { nameOf, urisOf, type Plans } from "./plans";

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

export async function keepPlans(server: Server, plans: Plans): Promise<void> {
  report("Kept", await server.run("planls.keep", { uris: urisOf(plans) }));
}

export async function keepAllExpiring(server: Server): Promise<void> {
  report("Kept", await server.run("planls.keep", { expiring: true }));
}

export async function archivePlans(server: Server, plans: Plans): Promise<void> {
  report("Archived", await server.run("planls.archive", { uris: urisOf(plans) }));
}

function report(verb: string, { uris }: Several): void {
  const [only] = uris;
  const what = only && uris.length === 1 ? `as ${workspace.asRelativePath(Uri.parse(only))}` : count(uris.length, "plan");
  void window.showInformationMessage(plain(`${verb} ${what}`));
}

export async function renamePlan(server: Server, { uri, id, title }: Row): Promise<void> {
  const present = id.slice(id.lastIndexOf("/") + 1); // an id may begin with its folder, as in search/phase-1
  const name = await ask(`New file name for “${title}”. References to it will follow.`, { value: present });
  if (name && name !== present) {
    await server.run("planls.rename", { uri, name });
  }
}

export async function markPlans(server: Server, plans: Plans): Promise<void> {
  const chosen = await pick(`Mark ${nameOf(plans)} as`, await server.request("planls/choices", { field: "state", uri: plans[0].uri }));
  if (!chosen) {
    return;
  }
  const answers: Record<string, string | string[]> = {};
  for (const { name, label, list } of chosen.prompts ?? []) {
    const answer = await ask(label, { optional: true });
    if (answer === undefined) {
      return;
    }
    answers[name] = list ? [answer] : answer;
  }
  await server.run("planls.mark", { ...answers, uris: urisOf(plans), state: chosen.value });
}
