import { QuickPickItemKind, window, type QuickPickItem } from "vscode";
import type { ViewOptions } from "../plans/options";
import type { Field, Filter } from "../protocol";
import type { Server } from "../server";
import { choiceItem } from "./pick";

type FilterItem = QuickPickItem & { change?: Filter };

const switches = [
  ["open", "Neither finished, abandoned nor superseded."],
  ["starred", "Active or queued."],
  ["expiring", "About to be deleted by their agent."],
] as const;

/** Narrows the Plans view by one more thing. Picking what is already in force lifts it. */
export async function filterPlans(server: Server, options: ViewOptions): Promise<void> {
  const { filter } = options.current;
  const tick = (inForce: boolean | undefined) => (inForce ? "$(check) " : "$(blank) ");
  const group = async (key: "project" | "status" | "intent" | "tag", field: Field): Promise<FilterItem[]> => [
    { label: field, kind: QuickPickItemKind.Separator },
    ...(await server.request("planls/choices", { field })).map(choiceItem).map(({ label, description, choice }) => {
      const inForce = filter[key] === choice.value;
      return { label: tick(inForce) + label, description, change: { [key]: inForce ? undefined : choice.value } };
    }),
  ];
  const items: FilterItem[] = [
    ...switches.map(([key, description]) => ({ label: tick(filter[key]) + key, description, change: { [key]: !filter[key] } })),
    ...(await Promise.all([group("project", "project"), group("status", "status"), group("intent", "intent"), group("tag", "tags")])).flat(),
  ];
  const change = (await window.showQuickPick(items, { placeHolder: "Show only plans that are…" }))?.change;
  if (change) {
    // Whoever asks for the complete, the abandoned or the expiring does not mean the open ones among them.
    await options.narrow((change.status ?? change.intent ?? change.expiring) ? { ...change, open: false } : change);
  }
}
