import { commands, Disposable, window, type Uri } from "vscode";
import type { ActivePlan } from "../activePlan";
import type { PlanNode } from "../plans/nodes";
import type { PlansView } from "../plans/view";
import type { Ability, Row } from "../protocol";
import { reveal } from "../reveal";
import type { Server } from "../server";
import { showFailure } from "../text";
import type { TimelinePanel } from "../timeline/panel";
import { checkAllPlans, goToPlan, showFolders } from "./browse";
import { keepPlan, markPlan, newPlan, renamePlan } from "./files";
import { filterPlans } from "./filter";
import { setIntent, setParent, setStatus, setTags } from "./header";
import { goToDefinition, renameSymbol } from "./keys";

interface PlanCommand {
  name: string;
  label: string;
  needs: Ability;
  run: (server: Server, plan: Row) => unknown;
}

/** The names avoid those of the server's own commands, which the language client registers. */
export function registerCommands(server: Server, active: ActivePlan, view: PlansView, timeline: TimelinePanel): Disposable {
  const planCommands: PlanCommand[] = [
    { name: "showTimeline", label: "Show Timeline", needs: "timeline", run: (_, plan) => timeline.show(plan.uri) },
    { name: "setStatus", label: "Set Status…", needs: "set", run: setStatus },
    { name: "setIntent", label: "Set Intent…", needs: "set", run: setIntent },
    { name: "setParent", label: "Set Parent…", needs: "set", run: setParent },
    { name: "setTags", label: "Set Tags…", needs: "set", run: setTags },
    { name: "markPlan", label: "Mark Plan…", needs: "mark", run: markPlan },
    { name: "keepPlan", label: "Keep Plan", needs: "keep", run: keepPlan },
    { name: "renamePlan", label: "Rename Plan…", needs: "rename", run: renamePlan },
  ];

  /** The Plans view passes its node, an editor's title bar its file, and the palette nothing. */
  async function planOf(...args: (PlanNode | Uri | undefined)[]): Promise<Row> {
    const [target] = args;
    // While the view redraws, a node comes as undefined, and the open plan must not stand in for it.
    if (args.length > 0 && !target) {
      throw new Error("the list of plans changed just then; try again");
    }
    if (target && "row" in target) {
      return target.row;
    }
    const row = await (target ? server.request("planls/plan", { uri: target.toString() }) : active.get());
    if (!row) {
      throw new Error("open a plan first");
    }
    return row;
  }

  async function planActions(): Promise<void> {
    const plan = await planOf();
    const possible = planCommands.filter(({ needs }) => plan.can.includes(needs));
    await (await window.showQuickPick(possible, { placeHolder: plan.title }))?.run(server, plan);
  }

  return Disposable.from(
    ...planCommands.map(({ name, run }) => register(name, async (...args) => run(server, await planOf(...args)))),
    register("planActions", planActions),
    register("goToDefinition", () => goToDefinition(server)),
    register("renameSymbol", () => renameSymbol(server)),
    register("goToPlan", () => goToPlan(server)),
    register("newPlan", () => newPlan(server)),
    register("checkAllPlans", () => checkAllPlans(server)),
    register("showFolders", () => showFolders(server)),
    register("filter", () => filterPlans(server, view)),
    register("clearFilter", () => view.setFilter({})),
    register("showMore", (parentId: string) => view.showMore(parentId)),
    register("revealPlan", (uri: string, line: number) => reveal(uri, line)),
    register("showLog", () => server.log.show()),
    register("restartServer", () => server.restart()),
  );
}

function register(name: string, run: (...args: never[]) => unknown): Disposable {
  return commands.registerCommand(`planls.${name}`, async (...args: never[]) => {
    try {
      await run(...args);
    } catch (error) {
      showFailure(error);
    }
  });
}
