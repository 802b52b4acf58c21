import { Disposable, StatusBarAlignment, ThemeColor, window } from "vscode";
import type { ActivePlan } from "./activePlan";
import { fraction, planIcon, tooltip } from "./appearance";
import { dotted, plain } from "./text";

/** Shows the open plan's status. A click lists what can be done to the plan. */
export function showStatusBar(active: ActivePlan): Disposable {
  const item = window.createStatusBarItem("status", StatusBarAlignment.Left);
  item.name = "Plan Status";
  item.command = "planls.planActions";
  const subscription = active.onDidChange((row) => {
    if (!row) {
      item.hide();
      return;
    }
    item.text = `$(${planIcon(row).id}) ${plain(dotted(row.status, row.state, fraction(row)))}`;
    item.tooltip = tooltip(row);
    item.backgroundColor = row.expires ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    item.show();
  });
  return Disposable.from(item, subscription);
}
