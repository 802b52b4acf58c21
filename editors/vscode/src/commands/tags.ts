import { window } from "vscode";
import type { Row } from "../protocol";
import type { Server } from "../server";
import { plain } from "../text";
import { choiceItem, type ChoiceItem } from "./pick";
import { nameOf, urisOf, type Plans } from "./plans";

/** Starts with the tags ticked that all the plans have. One that only some have is left as it is, unless it is ticked. */
export async function setTags(server: Server, plans: Plans): Promise<void> {
  const has = (tag: string) => (plan: Row) => plan.tags?.includes(tag);
  const shared = plans[0].tags?.filter((tag) => plans.every(has(tag))) ?? [];
  const others = (await server.request("planls/choices", { field: "tags" })).filter(({ value }) => !shared.includes(value));
  const wanted = await pickTags(`Tags of ${nameOf(plans)}`, shared.map((value) => choiceItem({ value, label: value })), others.map(choiceItem));
  if (!wanted) {
    return;
  }
  const addTags = wanted.filter((tag) => !shared.includes(tag));
  const removeTags = shared.filter((tag) => !wanted.includes(tag));
  if (addTags.length + removeTags.length > 0) {
    await server.run("planls.set", { uris: urisOf(plans), addTags, removeTags });
  }
}

/** The result is the ticked tags and the typed ones, or undefined if the user declines. */
function pickTags(title: string, ticked: ChoiceItem[], others: ChoiceItem[]): Promise<string[] | undefined> {
  const picker = window.createQuickPick<ChoiceItem>();
  picker.title = plain(title);
  picker.placeholder = "Tick tags, or type new ones with commas between them";
  picker.canSelectMany = true;
  picker.items = [...ticked, ...others];
  picker.selectedItems = ticked;

  return new Promise((resolve) => {
    let before: readonly ChoiceItem[] = ticked;
    // "off", typed to find "offline" and tick it, is not a new tag. The first ticks are reported
    // here too, perhaps after the user has begun to type.
    picker.onDidChangeSelection((now) => {
      const toggled = picker.items.filter((item) => before.includes(item) !== now.includes(item));
      before = now;
      if (picker.value && toggled.some(({ label }) => label.toLowerCase().includes(picker.value.trim().toLowerCase()))) {
        picker.value = "";
      }
    });
    picker.onDidAccept(() => {
      const typed = picker.value.split(",").map((tag) => tag.trim());
      resolve([...picker.selectedItems.map(({ choice }) => choice.value), ...typed.filter(Boolean)]);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}
