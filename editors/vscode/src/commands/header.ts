// Commands that change a plan's header.
import { window } from "vscode";
import type { Choice, Row, Settings } from "../protocol";
import type { Server } from "../server";
import { plain } from "../text";
import { ask, choiceItem, pick, words } from "./pick";

const unpin: Choice = { value: "", label: "Unpin", detail: "Let the status follow the plan's text." };
const noParent: Choice = { value: "", label: "No parent" };
const newTags: Choice = { value: "", label: "New tags…" };

export async function setStatus(server: Server, plan: Row): Promise<void> {
  const statuses = await server.request("planls/choices", { field: "status", uri: plan.uri });
  const chosen = await pick(`Status of ${plan.title}`, [...statuses, unpin]);
  if (chosen) {
    await set(server, plan, chosen === unpin ? { unpin: true } : { status: chosen.value });
  }
}

export async function setIntent(server: Server, plan: Row): Promise<void> {
  const chosen = await pick(`Intent for ${plan.title}`, await server.request("planls/choices", { field: "intent", uri: plan.uri }));
  if (chosen) {
    await set(server, plan, { intent: chosen.value });
  }
}

export async function setParent(server: Server, plan: Row): Promise<void> {
  const parents = await server.request("planls/choices", { field: "parent", uri: plan.uri });
  const chosen = await pick(`Parent of ${plan.title}`, [...parents, noParent]);
  if (chosen) {
    await set(server, plan, chosen === noParent ? { clearParent: true } : { parent: chosen.value });
  }
}

export async function setTags(server: Server, plan: Row): Promise<void> {
  const known = await server.request("planls/choices", { field: "tags", uri: plan.uri });
  const own = plan.tags ?? [];
  // The plan's own come first and in its order, so that leaving them ticked changes nothing.
  const items = [
    ...own.map((value) => ({ label: plain(value), choice: { value, label: value }, picked: true })),
    ...known.filter((tag) => !tag.current).map(choiceItem),
    choiceItem(newTags),
  ];
  const chosen = (await window.showQuickPick(items, { placeHolder: `Tags of ${plan.title}`, canPickMany: true }))?.map((item) => item.choice);
  const typed = chosen?.includes(newTags) ? await ask("New tags, separated by commas") : "";
  if (chosen && typed !== undefined) {
    await set(server, plan, { tags: [...chosen.filter((tag) => tag !== newTags).map((tag) => tag.value), ...words(typed)] });
  }
}

function set(server: Server, { uri }: Row, settings: Settings): Promise<unknown> {
  return server.run("planls.set", { uri, ...settings });
}
