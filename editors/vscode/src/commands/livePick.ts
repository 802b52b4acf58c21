import { window, type QuickPickItem } from "vscode";
import { refresher } from "../refresher";
import { showFailure } from "../text";

/** Lets the user pick from a list that is found afresh as they type. The result is undefined if they decline. */
export function livePick<T extends QuickPickItem>(placeholder: string, find: (query: string) => Promise<T[]>): Promise<T | undefined> {
  const picker = window.createQuickPick<T>();
  // The typings lack sortByLabel. Without it VS Code would put matches in titles ahead of our order.
  Object.assign(picker, { placeholder, matchOnDescription: true, matchOnDetail: true, sortByLabel: false, busy: true });
  let answered: string | undefined;
  let acceptedEarly = false;

  return new Promise((resolve) => {
    const finish = (item?: T): void => {
      resolve(item);
      picker.dispose();
    };
    const update = refresher(async () => {
      const query = picker.value;
      try {
        picker.items = (await find(query)).map((item) => ({ ...item, alwaysShow: true }));
      } catch (error) {
        showFailure(error);
        finish();
      }
      answered = query;
      picker.busy = query !== picker.value;
      if (acceptedEarly && !picker.busy && picker.items.length > 0) {
        finish(picker.items[0]);
      }
    }, 0);
    picker.onDidChangeValue(() => {
      acceptedEarly = false;
      update();
    });
    picker.onDidAccept(() => {
      // An Enter that outruns the answer must not take what the earlier letters found.
      acceptedEarly = answered !== picker.value;
      if (!acceptedEarly && picker.selectedItems.length > 0) {
        finish(picker.selectedItems[0]);
      }
    });
    picker.onDidHide(() => finish());
    picker.show();
    update();
  });
}
