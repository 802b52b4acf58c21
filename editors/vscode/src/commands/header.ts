// Commands that set a plan's status, intent or parent.
import { window } from "vscode";
import type { Choice, Settings } from "../protocol";
import type { Server } from "../server";
import { plain } from "../text";
import { pick } from "./pick";
import { nameOf, soleUri, urisOf, type Plans } from "./plans";

const unpin: Choice = { value: "", label: "Unpin", detail: "Let the status follow the plan's text." };
const noParent: Choice = { value: "", label: "No parent" };

export async function markDone(server: Server, plans: Plans): Promise<void> {
  await set(server, plans, { status: "complete" });
  confirm(`Done: ${nameOf(plans)}`);
}

export async function abandon(server: Server, plans: Plans): Promise<void> {
  await set(server, plans, { intent: "abandoned" });
  confirm(`Abandoned: ${nameOf(plans)}`);
}

export async function setStatus(server: Server, plans: Plans): Promise<void> {
  const statuses = await server.request("planls/choices", { field: "status", uri: soleUri(plans) });
  const chosen = await pick(`Status of ${nameOf(plans)}`, [...statuses, unpin]);
  if (chosen) {
    await set(server, plans, chosen === unpin ? { unpin: true } : { status: chosen.value });
  }
}

export async function setIntent(server: Server, plans: Plans): Promise<void> {
  const chosen = await pick(`Intent for ${nameOf(plans)}`, await server.request("planls/choices", { field: "intent", uri: soleUri(plans) }));
  if (chosen) {
    await set(server, plans, { intent: chosen.value });
  }
}

export async function setParent(server: Server, plans: Plans): Promise<void> {
  const uris = urisOf(plans);
  const parents = (await server.request("planls/choices", { field: "parent", uri: plans[0].uri }))
    .filter(({ value }) => !uris.includes(value))
    .map((choice) => ({ ...choice, current: choice.current && plans.length === 1 }));
  const chosen = await pick(`Parent of ${nameOf(plans)}`, [...parents, noParent]);
  if (chosen) {
    await set(server, plans, chosen === noParent ? { clearParent: true } : { parent: chosen.value });
  }
}

function set(server: Server, plans: Plans, settings: Settings): Promise<unknown> {
  return server.run("planls.set", { uris: urisOf(plans), ...settings });
}

/** One click can take a row out of the view, so the status bar says which it was. */
function confirm(message: string): void {
  window.setStatusBarMessage(plain(message), 8000);
}
