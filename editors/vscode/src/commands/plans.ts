// The plans that a command is about.
import { Uri } from "vscode";
import type { ActivePlan } from "../activePlan";
import type { Node } from "../plans/nodes";
import type { Row } from "../protocol";
import type { Server } from "../server";
import { count } from "../text";

export type Plans = [Row, ...Row[]];

/** The Plans view passes a node and any selection around it, an editor's title bar its file, and the palette nothing. */
export type Target = [] | [file: Uri] | [clicked: Node | undefined, selected?: (Node | undefined)[]];

export async function plansOf(server: Server, active: ActivePlan, target: Target): Promise<Plans> {
  const [first, ...rest] = await rowsOf(server, active, target);
  if (!first) {
    throw new Error("open a plan first");
  }
  return [first, ...rest];
}

async function rowsOf(server: Server, active: ActivePlan, target: Target): Promise<Row[]> {
  const [clicked, selected] = target;
  if (target.length === 0 || clicked instanceof Uri) {
    const row = await (clicked instanceof Uri ? server.request("planls/plan", { uri: clicked.toString() }) : active.get());
    return row ? [row] : [];
  }
  return (selected ?? [clicked]).flatMap((node) => {
    // While the view redraws, a node comes as undefined, and the rest must not go ahead without it.
    if (!node) {
      throw new Error("the list of plans changed just then; try again");
    }
    return node.kind === "plan" ? [node.row] : [];
  });
}

export function urisOf(plans: Plans): string[] {
  return plans.map(({ uri }) => uri);
}

/** One plan's title, or as in "3 plans". */
export function nameOf(plans: Plans): string {
  return plans.length === 1 ? plans[0].title : count(plans.length, "plan");
}

/** The plan whose present value a list of choices marks, which several do not have. */
export function soleUri(plans: Plans): string | undefined {
  return plans.length === 1 ? plans[0].uri : undefined;
}
