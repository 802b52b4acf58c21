import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** The plan that was built and never ticked. */
export const seatMap = { path: "plans/seat-map.md", title: "Choose a seat" };

/** Makes a repository of the copy of the demo, as `make try` does. */
export function addHistory(): void {
  execFileSync(join(__dirname, "../../../../scripts/demo-history"), ["."]);
}
