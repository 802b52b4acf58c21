import { QuickPickItemKind, window, type QuickPickItem } from "vscode";
import type { PlansView } from "../plans/view";
import type { Field, Filter } from "../protocol";
import type { Server } from "../server";
import { choiceItem } from "./pick";

type FilterItem = QuickPickItem & { change?: Filter };

/** Narrows the Plans view by one more thing. Picking what is already in force lifts it. */
export async function filterPlans(server: Server, view: PlansView): Promise<void> {
  const { filter } = view;
  const tick = (inForce: boolean | undefined) => (inForce ? "$(check) " : "$(blank) ");
  const group = async (key: "status" | "intent" | "tag", field: Field): Promise<FilterItem[]> => [
    { label: field, kind: QuickPickItemKind.Separator },
    ...(await server.request("planls/choices", { field })).map(choiceItem).map(({ label, description, choice }) => {
      const inForce = filter[key] === choice.value;
      return { label: tick(inForce) + label, description, change: { [key]: inForce ? undefined : choice.value } };
    }),
  ];
  const items: FilterItem[] = [
    { label: `${tick(filter.starred)}starred`, description: "Active or queued.", change: { starred: !filter.starred } },
    ...(await Promise.all([group("status", "status"), group("intent", "intent"), group("tag", "tags")])).flat(),
  ];
  const chosen = await window.showQuickPick(items, { placeHolder: "Show only plans that are…" });
  if (chosen) {
    view.setFilter({ ...filter, ...chosen.change });
  }
}
